package timebox.inspect;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A copy of all that counts as one field's value, for telling whether it has changed. */
final class DeepValue {
    private static final int MOST_PARTS = 50_000;
    private static final int PRIMITIVES_A_PART = 32;

    /** One of the scene's objects, which equals only itself. Its own {@code equals} is never called. */
    private record Same(Object object) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Same that && object == that.object;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(object);
        }
    }

    private final List<@Nullable Object> parts = new ArrayList<>();
    private Set<Object> changeable = Set.of();
    private int cost = 1;

    DeepValue(@Nullable Object value, SceneObjects objects) {
        if (value == null || Value.Plain.covers(value)) {
            parts.add(value);
            return;
        }
        changeable = Collections.newSetFromMap(new IdentityHashMap<>(4));
        Queue<Object> waiting = new ArrayDeque<>();
        add(value, objects, waiting);
        for (Object next = waiting.poll(); next != null; next = waiting.poll()) {
            parts.add(FirstParts.sizeOf(next));
            if (parts.size() < MOST_PARTS) {
                objects.reader.partsOf(next, MOST_PARTS - parts.size()).forEach(part -> add(part, objects, waiting));
            }
        }
        cost += parts.size();
    }

    boolean equalsValue(DeepValue other) {
        return parts.equals(other.parts);
    }

    /** Returns the objects in it that can be changed in place, such as a list and the {@code Vec2}s in that. */
    Set<Object> changeable() {
        return changeable;
    }

    /** Returns about how many values were read to make it. */
    int cost() {
        return cost;
    }

    private void add(@Nullable Object value, SceneObjects objects, Queue<Object> waiting) {
        if (value == null || Value.Plain.covers(value)) {
            parts.add(value);
            return;
        }
        ObjectKind kind = objects.reader.kindOf(value);
        if (kind == ObjectKind.OBJECT || kind == ObjectKind.LAMBDA) {
            parts.add(new Same(value));
        } else if (kind == ObjectKind.LEAF) {
            changeable.add(value);
            parts.add(objects.text.ofLeaf(value));
        } else if (!changeable.add(value)) {
            parts.add(kind);
        } else if (value.getClass().isArray() && !(value instanceof Object[])) {
            parts.add(Layout.Primitives.of(value));
            cost += FirstParts.sizeOf(value) / PRIMITIVES_A_PART;
        } else {
            parts.add(kind == ObjectKind.STRUCT ? value.getClass() : kind);
            waiting.add(value);
        }
    }
}
