package timebox.export.web;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers values from 0, so that equal ones are stored once. */
final class Table<T> {
    private final Map<T, Integer> indexes = new LinkedHashMap<>();

    /** Returns the value's index, and adds the value if it is new. */
    int indexOf(T value) {
        return indexes.computeIfAbsent(value, added -> indexes.size());
    }

    int size() {
        return indexes.size();
    }

    List<T> values() {
        return List.copyOf(indexes.keySet());
    }
}
