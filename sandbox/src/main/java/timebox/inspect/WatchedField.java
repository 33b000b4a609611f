package timebox.inspect;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.inspect.trace.SourceLine;

/** The watched field of one object, with its last known value. */
final class WatchedField {
    FieldNode node;

    /** Its changes, oldest first. They are kept here only when one object's history is wanted. */
    final Deque<FieldChange> changes = new ArrayDeque<>(2);

    boolean hasLostChanges;

    /** The objects whose change in place may change the value. */
    List<Object> pieces = List.of();

    @Nullable
    DeepValue value;

    /** The last line that may have changed it and has not been checked, because the value is too large for that. */
    @Nullable
    SourceLine unchecked;

    /** The first value that it has in a load, which is logged unless the load goes on to give it another. */
    @Nullable
    FieldChange firstValue;

    WatchedField(FieldNode node) {
        this.node = node;
    }

    /** Reads it again, or the part of it that some steps lead to. Returns that value. */
    @Nullable
    Object read(SceneObjects objects, List<String> steps) {
        List<Object> found = new ArrayList<>();
        Object now = node.read();
        for (String step : steps) {
            if (now != null) {
                found.add(now);
                now = objects.child(node, now, step).map(FieldNode::value).orElse(null);
            }
        }
        value = new DeepValue(now, objects);
        found.addAll(value.changeable());
        pieces = found;
        return now;
    }

    int cost() {
        return value == null ? 1 : value.cost();
    }
}
