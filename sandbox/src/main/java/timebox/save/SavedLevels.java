package timebox.save;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import timebox.physics.state.Counts;

/**
 * The levels in a save. The current one's bodies and data are among the save's others.
 *
 * @param current "" if the scene had no levels
 * @param visit null if a hand-written save has none
 * @param kept the levels that have been left, by name
 * @param sprites those that a level declared, and that an entity took out of it
 */
public record SavedLevels(
        String current, @Nullable Visit visit, Map<String, SavedLevel> kept, Map<String, Sprite> sprites) {
    public static final SavedLevels NONE = new SavedLevels("", null, Map.of(), Map.of());

    /**
     * How the current level was entered, and what belongs to it.
     *
     * @param madeBefore how many things had been numbered when its set-up began
     * @param spawned the bodies made in play that belong to it
     * @param absent what an earlier visit removed or carried away, and the set-up did not make this time
     * @param next the level that has been asked for, if the change is still to come
     */
    public record Visit(
            Counts madeBefore,
            List<String> spawned,
            List<String> absent,
            @Nullable String next) {}

    public record Sprite(float width, float height, String svg) {}
}
