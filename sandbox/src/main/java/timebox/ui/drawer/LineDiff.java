package timebox.ui.drawer;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import timebox.ui.code.CodeStyle;

/** Compares a pitfall's two sources line by line, ignoring indentation, blank lines and the two classes' names. */
final class LineDiff {
    private LineDiff() {}

    /** Returns the numbers, from 0, of the lines that the other text lacks or has changed. */
    static SortedSet<Integer> onlyIn(String source, String other) {
        List<String> lines = source.lines().toList();
        return deltas(source, other).stream()
                .map(AbstractDelta::getSource)
                .flatMap(changed -> IntStream.rangeClosed(changed.getPosition(), changed.last())
                        .boxed())
                .filter(line -> !lines.get(line).isBlank())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Returns the lines that go after "-", those that come after "+", and some lines around them after a space. */
    static List<String> changes(String before, String after, int context) {
        List<String> old = before.lines().toList();
        List<String> all = new ArrayList<>();
        int next = 0;
        for (AbstractDelta<String> delta : deltas(before, after)) {
            Chunk<String> gone = delta.getSource();
            Chunk<String> come = delta.getTarget();
            addWithSign(" ", old.subList(next, gone.getPosition()), all);
            next = gone.getPosition() + gone.size();
            addWithSign("-", old.subList(gone.getPosition(), next), all);
            addWithSign(
                    "+",
                    after.lines().skip(come.getPosition()).limit(come.size()).toList(),
                    all);
        }
        addWithSign(" ", old.subList(next, old.size()), all);
        List<String> near = new ArrayList<>();
        boolean skipping = true;
        for (int line = 0; line < all.size(); line++) {
            boolean shown = all.subList(Math.max(0, line - context), Math.min(all.size(), line + context + 1)).stream()
                    .anyMatch(text -> !text.startsWith(" "));
            if (shown || !skipping) {
                near.add(shown ? all.get(line) : " …");
            }
            skipping = !shown;
        }
        return near;
    }

    private static void addWithSign(String sign, List<String> lines, List<String> all) {
        lines.stream()
                .filter(line -> !line.isBlank())
                .forEach(line -> all.add(sign + CodeStyle.narrowed(CodeStyle.narrowed(line))));
    }

    private static List<AbstractDelta<String>> deltas(String source, String other) {
        return DiffUtils.diff(compared(source), compared(other)).getDeltas();
    }

    private static List<String> compared(String source) {
        return source.replaceAll("Broken|Fixed", "").lines().map(String::strip).toList();
    }
}
