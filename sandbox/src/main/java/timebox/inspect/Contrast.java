package timebox.inspect;

import java.lang.reflect.Array;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.joints.Joint;
import org.jspecify.annotations.Nullable;
import timebox.api.Entity;
import timebox.api.Pickup;
import timebox.api.Subscription;
import timebox.io.Names;

/**
 * How one field differs between two heaps.
 *
 * @param field such as {@code Gardener.Chase.tween}
 * @param path the field, and the way from it to the first thing that differs: {@code Gardener.Chase.tween.progress}
 * @param through the field that holds the object whose field this is, or "" if the engine holds it
 * @param values what is there in the first heap and in the second; null if the state is hidden, as a generator's is
 * @param staticField the static field that keeps it, which may be itself
 */
public record Contrast(
        String field,
        String path,
        String through,
        @Nullable Pair values,
        Sort sort,
        @Nullable String staticField,
        Keeper keeper) {
    private static final int DEEPEST = 6;
    private static final int MOST_SHOWN = 6;

    /** What the field holds, as far as that changes the advice. */
    public enum Sort {
        DATA,
        GENERATOR,
        /** An entity, a body, a fixture or a joint. */
        BODY,
        PICKUP,
        CODE
    }

    /** Each is a number, or else text that is ready to show. */
    public record Pair(Object first, Object second) {}

    static Optional<Contrast> find(String field, Heap first, Heap second) {
        for (Node node : first.nodes()) {
            Node other = second.counterpart(node);
            boolean named = node.shape.kind() == Shape.Kind.OBJECT
                    || node.shape.kind() == Shape.Kind.LAMBDA
                    || node.shape.kind() == Shape.Kind.ROOT;
            for (int i = 0; named && other != null && i < node.parts.length; i++) {
                if (node.slot(i).name().equals(field)
                        && (first.isMurky(field) || differ(node.parts[i], other.parts[i], DEEPEST))) {
                    return Optional.of(of(node, i, other.parts[i]));
                }
            }
        }
        return Optional.empty();
    }

    private static Contrast of(Node holder, int part, Value second) {
        Slot slot = holder.slot(part);
        StringBuilder path = new StringBuilder(slot.name());
        Value a = holder.parts[part];
        Value b = second;
        for (int depth = 0; depth < DEEPEST && a instanceof Node x && b instanceof Node y; depth++) {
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
        if (a.source() instanceof Shape.Primitives x
                && b.source() instanceof Shape.Primitives y
                && x.length() == y.length()) {
            for (int i = 0; i < x.length(); i++) {
                if (!Array.get(x.array(), i).equals(Array.get(y.array(), i))) {
                    path.append(x.length() == 1 ? "" : "[" + i + "]");
                    values = new Pair(Array.get(x.array(), i), Array.get(y.array(), i));
                    break;
                }
            }
        }
        boolean helper =
                holder.shape.kind() == Shape.Kind.OBJECT && holder.home.name().matches("\\S+\\.\\S+");
        return new Contrast(
                slot.name(),
                path.toString(),
                helper ? holder.home.name() : "",
                values.first().equals(values.second()) ? null : values,
                sortOf(Objects.requireNonNullElse(a.source(), Objects.requireNonNullElse(b.source(), ""))),
                slot.staticField(),
                slot.keeper());
    }

    /** Returns how the way into a part is written, or null if the whole is better shown. */
    private static @Nullable String step(Node x, Node y, int part) {
        return switch (x.shape.kind()) {
            case STRUCT, RECORD -> "." + x.shape.fields().get(part).getName();
            case SEQUENCE -> "[" + part + "]";
            case MAP ->
                part % 2 == 1 && !differ(x.parts[part - 1], y.parts[part - 1], 1)
                        ? "[" + text(x.parts[part - 1], 1) + "]"
                        : null;
            case BOX, OPAQUE -> "";
            default -> null;
        };
    }

    private static Sort sortOf(Object value) {
        if (value instanceof RandomGenerator) {
            return Sort.GENERATOR;
        }
        if (value instanceof Entity || value instanceof Body || value instanceof Fixture || value instanceof Joint) {
            return Sort.BODY;
        }
        if (value instanceof Pickup || value instanceof Pickup.Grip) {
            return Sort.PICKUP;
        }
        return value.getClass().isHidden() || value instanceof Subscription ? Sort.CODE : Sort.DATA;
    }

    private static boolean differ(Value a, Value b, int depth) {
        if (!(a instanceof Node x && b instanceof Node y) || x.shape.kind() == Shape.Kind.OBJECT) {
            return a.token() != b.token();
        }
        return !x.hasTypeOf(y)
                || x.parts.length != y.parts.length
                || (x.shape.kind() != Shape.Kind.LAMBDA && depth > 0 && firstDifference(x, y, depth - 1) >= 0);
    }

    private static int firstDifference(Node x, Node y, int depth) {
        for (int i = 0; x.parts.length == y.parts.length && i < x.parts.length; i++) {
            if (differ(x.parts[i], y.parts[i], depth)) {
                return i;
            }
        }
        return -1;
    }

    private static Object shown(Value value) {
        return value instanceof Value.Plain plain && plain.source() instanceof Number number ? number : text(value, 2);
    }

    private static String text(Value value, int depth) {
        Object source = value.source();
        if (value instanceof Value.Handle handle) {
            return handle.name();
        }
        if (source instanceof Shape.Primitives many) {
            return listed("[", many.length(), i -> String.valueOf(Array.get(many.array(), i)), "]");
        }
        if (!(value instanceof Node node)) {
            return source instanceof String string ? Names.quote(string) : String.valueOf(source);
        }
        Value[] parts = node.parts;
        if (source instanceof Enum<?> constant) {
            return constant.name();
        }
        if (source instanceof Pickup pickup) {
            return "the pickup " + pickup.getSaveId();
        }
        String type = node.source().getClass().getSimpleName();
        if (node.shape.kind() == Shape.Kind.LAMBDA || depth == 0 || source instanceof RandomGenerator) {
            return node.shape.kind() == Shape.Kind.LAMBDA ? "a lambda" : type;
        }
        return switch (node.shape.kind()) {
            case SEQUENCE, SET -> listed("[", parts.length, i -> text(parts[i], depth - 1), "]");
            case MAP ->
                listed(
                        "{",
                        parts.length / 2,
                        i -> text(parts[2 * i], depth - 1) + "=" + text(parts[2 * i + 1], depth - 1),
                        "}");
            case OPAQUE -> String.valueOf(parts[0].source());
            case BOX, ROOT -> text(parts[0], depth);
            default -> {
                int[] own = IntStream.range(0, parts.length)
                        .filter(i -> !node.shape.fields().get(i).isSynthetic())
                        .toArray();
                yield listed(type + "(", own.length, i -> text(parts[own[i]], depth - 1), ")");
            }
        };
    }

    private static String listed(String open, int count, IntFunction<String> item, String close) {
        String more = count > MOST_SHOWN ? " and " + (count - MOST_SHOWN) + " more" : "";
        return IntStream.range(0, Math.min(count, MOST_SHOWN))
                .mapToObj(item)
                .collect(Collectors.joining(", ", open, more + close));
    }
}
