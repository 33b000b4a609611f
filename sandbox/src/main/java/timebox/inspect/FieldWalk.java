package timebox.inspect;

import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Visits a scene's objects breadth first, each once, and stops at its limits. So a cycle ends, and a field that leads
 * to a million objects leaves room for the others.
 *
 * <p>An object that several fields lead to is listed under the most stable of them. An enemy is then found in the list
 * of enemies, and not under a field {@code target} that points at it for now.
 */
final class FieldWalk {
    private static final int DEEPEST = 200;

    /** A node, with where the walk found it. */
    static final class Visit {
        final FieldNode node;
        final String path;
        final int depth;
        final List<Visit> children = new ArrayList<>();

        /** The path under which its object was found first, or "". */
        String sameAs = "";

        Visit(FieldNode node, @Nullable Visit parent) {
            this.node = node;
            path = parent == null ? node.step() : parent.path + node.step();
            depth = parent == null ? 0 : parent.depth + 1;
        }
    }

    final List<Visit> roots = new ArrayList<>();
    final List<Visit> all = new ArrayList<>();
    boolean isComplete = true;

    private final SceneObjects objects;
    private final FieldTable.Limits limits;
    private final IdentityHashMap<Object, String> found = new IdentityHashMap<>();
    private final Queue<Visit> stable = new ArrayDeque<>();
    private final Queue<Visit> changeable = new ArrayDeque<>();
    private final Queue<Visit> incidental = new ArrayDeque<>();

    FieldWalk(SceneObjects objects, FieldTable.Limits limits) {
        this.objects = objects;
        this.limits = limits;
        List<Visit> named = new ArrayList<>();
        for (FieldNode node : objects.roots()) {
            Visit root = new Visit(node, null);
            roots.add(root);
            all.add(root);
            if (!isKnown(root)) {
                named.add(root);
            }
        }
        named.forEach(this::open);
        for (Visit visit = next(); visit != null; visit = next()) {
            if (!isKnown(visit)) {
                open(visit);
            }
        }
    }

    private @Nullable Visit next() {
        return !stable.isEmpty() ? stable.poll() : !changeable.isEmpty() ? changeable.poll() : incidental.poll();
    }

    private boolean isKnown(Visit visit) {
        Object value = visit.node.value();
        String first = value == null ? null : found.putIfAbsent(value, visit.path);
        visit.sameAs = first == null ? "" : first;
        return first != null;
    }

    private void open(Visit visit) {
        Object value = visit.node.value();
        // A collection takes at most a quarter of the rows that are left, so that a list of large lists does not take
        // all.
        int left = limits.rows() - all.size();
        int most = Math.min(limits.elements(), Math.max(Math.min(left, 10), left / 4));
        if (value == null || left <= 0 || visit.depth >= DEEPEST) {
            isComplete = false;
            return;
        }
        isComplete &= FirstParts.sizeOf(value) <= most;
        for (FieldNode node : objects.children(visit.node, value, most)) {
            Visit child = new Visit(node, visit);
            visit.children.add(child);
            all.add(child);
            ObjectKind kind = objects.reader.kindOf(node.value());
            if (kind != ObjectKind.LEAF) {
                boolean fixed =
                        node.field() == null || Modifier.isFinal(node.field().getModifiers());
                (node.isIncidental() ? incidental : fixed || kind.isPartOfItsHolder() ? stable : changeable).add(child);
            }
        }
    }
}
