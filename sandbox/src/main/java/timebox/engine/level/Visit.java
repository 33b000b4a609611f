package timebox.engine.level;

import java.util.List;
import timebox.engine.load.BuiltWorld;
import timebox.engine.schedule.Owner;

/**
 * The current level, from when it was entered.
 *
 * @param built what its set-up made
 * @param absent the ids that an earlier visit removed or carried away, and that the set-up did not make this time
 */
record Visit(String name, Owner owner, BuiltWorld built, List<String> absent) {}
