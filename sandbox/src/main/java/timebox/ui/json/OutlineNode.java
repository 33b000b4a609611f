package timebox.ui.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A value in a document, and where it is. A list of numbers, such as a position, counts as one value. */
final class OutlineNode {
    final @Nullable OutlineNode parent;
    final String key; // "[index]" in a list
    final int line; // of the key, from 0
    final int start; // the offset of the value

    // Set while the outline is read, and never after.
    int end;
    int endLine;
    Map<String, OutlineNode> children = Map.of();

    /** The value in one spelling, so that 1.0 equals 1; or the opening bracket if it is made of other values. */
    String value = "";

    OutlineNode(@Nullable OutlineNode parent, String key, int line, int start) {
        this.parent = parent;
        this.key = key;
        this.line = line;
        this.start = start;
    }

    List<String> path() {
        List<String> path = new ArrayList<>();
        for (OutlineNode node = this; node.parent != null; node = node.parent) {
            path.add(0, node.key);
        }
        return List.copyOf(path);
    }

    boolean spans(int someLine) {
        return line <= someLine && someLine <= endLine;
    }
}
