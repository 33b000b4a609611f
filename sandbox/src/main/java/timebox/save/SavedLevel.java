package timebox.save;

import java.util.List;
import java.util.Map;
import timebox.physics.state.Touch;

/**
 * A level that has been left: a small save of its own, which coming back loads.
 *
 * @param tick when it was left
 * @param world how its bodies and joints differed from those that its set-up makes
 * @param touching the pairs of its shapes that touched, so that coming back does not report them again
 * @param dropped the requests that waited when it was left. They are only shown: holders ask again when restored
 * @param pickups as in {@link EngineState}, like {@code unregistered} and {@code destroyed}
 */
public record SavedLevel(
        long tick,
        Map<String, String> participants,
        Map<String, Integer> countdowns,
        SavedWorld world,
        List<Touch> touching,
        Map<String, String> pickups,
        List<String> unregistered,
        List<String> destroyed,
        List<EngineState.Waiting> dropped) {}
