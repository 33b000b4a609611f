package timebox.engine;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import timebox.save.Save;

/**
 * Where a run begins: a fresh scene, or a load.
 *
 * @param options those that were set; the rest have their defaults
 * @param ordering the order of a load's steps, unused if there is no save
 */
public record Origin(
        String scene,
        Map<String, String> options,
        long seed,
        @Nullable Save save,
        Ordering ordering) {
    public static Origin fresh(String scene, Map<String, String> options, long seed) {
        return new Origin(scene, Collections.unmodifiableMap(new TreeMap<>(options)), seed, null, Ordering.USUAL);
    }

    public static Origin load(Save save, Ordering ordering) {
        return new Origin(save.scene(), save.options(), save.seed(), save, ordering);
    }

    /** Returns the first tick of the run. */
    public long tick() {
        return save == null ? 0 : save.tick();
    }
}
