package timebox.audit.compare;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Compares two maps key by key. */
public final class MapKeys {
    private MapKeys() {}

    /** Returns the keys whose values differ, or that only one map has. Those of the first map come first. */
    public static List<String> differing(Map<String, ?> first, Map<String, ?> second) {
        return union(first, second).stream()
                .filter(key -> !Objects.equals(first.get(key), second.get(key)))
                .toList();
    }

    private static Set<String> union(Map<String, ?> first, Map<String, ?> second) {
        Set<String> keys = new LinkedHashSet<>(first.keySet());
        keys.addAll(second.keySet());
        return keys;
    }
}
