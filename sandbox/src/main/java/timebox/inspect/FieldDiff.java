package timebox.inspect;

import java.lang.reflect.Array;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.joints.Joint;
import org.jspecify.annotations.Nullable;
import timebox.api.Entity;
import timebox.api.Pickup;
import timebox.api.Subscription;

/**
 * How one field differs between two heaps.
 *
 * @param field such as {@code Gardener.Chase.tween}
 * @param path the field, followed by the steps to the first value that differs: {@code Gardener.Chase.tween.progress}
 * @param through the field that holds the object that has this field; null if the engine holds that object
 * @param values the values in the two heaps; null if they look alike, as two random generators do
 * @param staticField the static field through which it is reached, which may be the field itself
 */
public record FieldDiff(
        FieldName field,
        String path,
        @Nullable FieldName through,
        @Nullable Pair values,
        Content content,
        @Nullable FieldName staticField,
        FieldOwner owner) {
    private static final int DEEPEST = 6;

    /** The sort of thing that the field holds. Each sort is saved in its own way. */
    public enum Content {
        DATA,
        GENERATOR,
        /** An entity, a body, a fixture or a joint. */
        BODY,
        PICKUP,
        CODE
    }

    /** Two values, each of them a number or else text that is ready to show. */
    public record Pair(Object first, Object second) {}

    static Optional<FieldDiff> find(FieldName field, Heap first, Heap second) {
        for (HeapObject node : first.nodes()) {
            HeapObject other = second.counterpart(node);
            boolean named = node.layout.kind() == Layout.Kind.OBJECT
                    || node.layout.kind() == Layout.Kind.LAMBDA
                    || node.layout.kind() == Layout.Kind.ROOT;
            for (int i = 0; named && other != null && i < node.parts.length; i++) {
                if (node.location(i).name().equals(field)
                        && (first.isPartlyRead(field) || differ(node.parts[i], other.parts[i], DEEPEST))) {
                    return Optional.of(of(node, i, other.parts[i]));
                }
            }
        }
        return Optional.empty();
    }

    private static FieldDiff of(HeapObject holder, int part, Value second) {
        FieldLocation location = holder.location(part);
        StringBuilder path = new StringBuilder(location.name().text());
        Value a = holder.parts[part];
        Value b = second;
        for (int depth = 0; depth < DEEPEST && a instanceof HeapObject x && b instanceof HeapObject y; depth++) {
            int index = x.hasTypeOf(y) && !(x.source() instanceof Random) ? firstDifference(x, y, DEEPEST) : -1;
            String step = index < 0 ? null : step(x, y, index);
            if (step == null) {
                break;
            }
            path.append(step);
            a = x.parts[index];
            b = y.parts[index];
        }
        Pair values = new Pair(shown(a), shown(b));
        if (a.source() instanceof Layout.Primitives x
                && b.source() instanceof Layout.Primitives y
                && x.length() == y.length()) {
            for (int i = 0; i < x.length(); i++) {
                if (!Array.get(x.array(), i).equals(Array.get(y.array(), i))) {
                    path.append(x.length() == 1 ? "" : "[" + i + "]");
                    values = new Pair(Array.get(x.array(), i), Array.get(y.array(), i));
                    break;
                }
            }
        }
        FieldName container = holder.foundIn.name();
        boolean nested = holder.layout.kind() == Layout.Kind.OBJECT && container.kind() == FieldName.Kind.FIELD;
        return new FieldDiff(
                location.name(),
                path.toString(),
                nested ? container : null,
                values.first().equals(values.second()) ? null : values,
                contentOf(Objects.requireNonNullElse(a.source(), Objects.requireNonNullElse(b.source(), ""))),
                location.staticField(),
                location.owner());
    }

    /** Returns the text that a part adds to a path, or null if the path should end at the whole object. */
    private static @Nullable String step(HeapObject x, HeapObject y, int part) {
        return switch (x.layout.kind()) {
            case STRUCT, RECORD ->
                x.isEngineWrapper() ? "" : "." + x.layout.fields().get(part).getName();
            case SEQUENCE -> "[" + part + "]";
            case MAP ->
                part % 2 == 1 && !differ(x.parts[part - 1], y.parts[part - 1], 1)
                        ? "[" + ValueText.of(x.parts[part - 1], 1) + "]"
                        : null;
            case BOX, OPAQUE -> "";
            case ROOT, OBJECT, LAMBDA, SET -> null;
        };
    }

    private static Content contentOf(Object value) {
        if (value instanceof RandomGenerator) {
            return Content.GENERATOR;
        }
        if (value instanceof Entity || value instanceof Body || value instanceof Fixture || value instanceof Joint) {
            return Content.BODY;
        }
        if (value instanceof Pickup || value instanceof Pickup.Grip) {
            return Content.PICKUP;
        }
        return value.getClass().isHidden() || value instanceof Subscription ? Content.CODE : Content.DATA;
    }

    private static boolean differ(Value a, Value b, int depth) {
        if (!(a instanceof HeapObject x && b instanceof HeapObject y) || x.layout.kind() == Layout.Kind.OBJECT) {
            return a.fingerprint() != b.fingerprint();
        }
        return !x.hasTypeOf(y)
                || x.parts.length != y.parts.length
                || (x.layout.kind() != Layout.Kind.LAMBDA && depth > 0 && firstDifference(x, y, depth - 1) >= 0);
    }

    private static int firstDifference(HeapObject x, HeapObject y, int depth) {
        for (int i = 0; x.parts.length == y.parts.length && i < x.parts.length; i++) {
            if (differ(x.parts[i], y.parts[i], depth)) {
                return i;
            }
        }
        return -1;
    }

    private static Object shown(Value value) {
        return value instanceof Value.Plain plain && plain.source() instanceof Number number
                ? number
                : ValueText.of(value, 2);
    }
}
