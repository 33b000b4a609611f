package timebox.physics;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Makes up ids from the order of creation. {@code build} counts {@code body-1}, {@code body-2}; a prefab's set-up counts
 * under its entity, {@code pie#3/body-1}; and play counts {@code body#1}. So code that runs again in a load gives the
 * same ids again, whatever was made in play before it.
 */
final class Namer {
    private final String prefix;
    private final Map<String, Long> counts = new HashMap<>();

    Namer(String prefix) {
        this.prefix = prefix;
    }

    String next(String stem, Predicate<String> taken) {
        String id;
        do {
            id = prefix + stem + "-" + counts.merge(stem, 1L, Long::sum);
        } while (taken.test(id));
        return id;
    }

    long count(String stem) {
        return counts.getOrDefault(stem, 0L);
    }
}
