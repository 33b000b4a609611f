package timebox.ui.drawer;

import com.github.difflib.DiffUtils;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Compares two texts line by line, ignoring indentation and blank lines. */
final class LineDiff {
    private LineDiff() {}

    /** Returns the numbers, from 0, of the lines that the other text lacks or has changed. */
    static SortedSet<Integer> onlyIn(List<String> lines, List<String> others) {
        return DiffUtils.diff(stripped(lines), stripped(others)).getDeltas().stream()
                .map(delta -> delta.getSource())
                .flatMap(changed -> IntStream.rangeClosed(changed.getPosition(), changed.last())
                        .boxed())
                .filter(line -> !lines.get(line).isBlank())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static List<String> stripped(List<String> lines) {
        return lines.stream().map(String::strip).toList();
    }
}
