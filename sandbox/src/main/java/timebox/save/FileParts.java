package timebox.save;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;

/** What {@link SaveFile} and {@link LevelFile} share. An empty list or map is left out of a file. */
final class FileParts {
    private FileParts() {}

    static Map<String, Integer> countdowns(@Nullable Map<String, Integer> written) {
        Map<String, Integer> countdowns = orEmpty(written);
        countdowns.forEach((name, ticks) -> {
            if (ticks < 0) {
                throw BadInputException.at(
                        List.of("countdowns", name),
                        "is " + ticks + ", but must be the ticks left, or 0 if it is not running.");
            }
        });
        return countdowns;
    }

    static <A, B> Map<String, B> mapValues(Map<String, A> map, BiFunction<String, A, B> change) {
        Map<String, B> changed = new LinkedHashMap<>();
        map.forEach((key, value) -> changed.put(key, change.apply(key, value)));
        return changed;
    }

    static <T> @Nullable List<T> unlessEmpty(List<T> list) {
        return list.isEmpty() ? null : list;
    }

    static <T> @Nullable Map<String, T> unlessEmpty(Map<String, T> map) {
        return map.isEmpty() ? null : map;
    }

    static <T> List<T> orEmpty(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }

    static <T> Map<String, T> orEmpty(@Nullable Map<String, T> map) {
        return map == null ? Map.of() : map;
    }
}
