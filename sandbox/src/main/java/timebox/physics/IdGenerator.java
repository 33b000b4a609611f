package timebox.physics;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Makes ids from the order of creation. They are {@code body-1}, {@code body-2} in {@code build}, and
 * {@code pie#3/body-1} in the set-up of the entity {@code pie#3}. ({@code Ids} numbers those made in play:
 * {@code body#1}.) So code that runs again in a load gives the same ids again, whatever was made in play before it.
 */
final class IdGenerator {
    private final String prefix;
    private final Map<String, Long> counts = new HashMap<>();

    IdGenerator(String prefix) {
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
