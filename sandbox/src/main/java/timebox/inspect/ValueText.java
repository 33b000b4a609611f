package timebox.inspect;

import java.lang.reflect.Array;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import timebox.api.Pickup;
import timebox.io.Names;

/** Writes a value as short text for the user, such as {@code [Enemy(3, true), Enemy(1, false)]}. */
final class ValueText {
    private static final int MOST_SHOWN = 6;

    private ValueText() {}

    /** @param depth how many levels of objects to open; a deeper one is shown by its type */
    static String of(Value value, int depth) {
        if (value instanceof Value.Handle handle) {
            return handle.name();
        }
        if (value instanceof Value.Plain plain) {
            return ofPlain(plain);
        }
        if (value instanceof HeapObject object) {
            return ofObject(object, depth);
        }
        throw new AssertionError(value);
    }

    private static String ofPlain(Value.Plain plain) {
        Object source = plain.source();
        if (source instanceof Layout.Primitives many) {
            return listed("[", many.length(), i -> String.valueOf(Array.get(many.array(), i)), "]");
        }
        return source instanceof String string ? Names.quote(string) : String.valueOf(source);
    }

    private static String ofObject(HeapObject object, int depth) {
        Object source = object.source();
        if (source instanceof Enum<?> constant) {
            return constant.name();
        }
        if (source instanceof Pickup pickup) {
            return "the pickup " + pickup.getSaveId();
        }
        // The engine wraps some callbacks in records of its own, whose names would mean nothing to the author.
        if (object.layout.kind() == Layout.Kind.LAMBDA || object.isEngineWrapper()) {
            return "a lambda";
        }
        String type = source.getClass().getSimpleName();
        if (depth == 0 || source instanceof RandomGenerator) {
            return type;
        }
        Value[] parts = object.parts;
        return switch (object.layout.kind()) {
            case SEQUENCE, SET -> listed("[", parts.length, i -> of(parts[i], depth - 1), "]");
            case MAP ->
                listed(
                        "{",
                        parts.length / 2,
                        i -> of(parts[2 * i], depth - 1) + "=" + of(parts[2 * i + 1], depth - 1),
                        "}");
            case OPAQUE -> String.valueOf(parts[0].source());
            case BOX, ROOT -> of(parts[0], depth);
            case OBJECT, RECORD, STRUCT, LAMBDA -> {
                int[] declared = IntStream.range(0, parts.length)
                        .filter(i -> !object.layout.fields().get(i).isSynthetic())
                        .toArray();
                yield listed(type + "(", declared.length, i -> of(parts[declared[i]], depth - 1), ")");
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
