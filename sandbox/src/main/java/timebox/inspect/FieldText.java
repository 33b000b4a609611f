package timebox.inspect;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Date;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.api.Pickup;

/**
 * Writes what a field holds as one short line, such as {@code [Vec2(x=1.0, y=2.0), null]}. It never calls a scene's
 * {@code toString}, which might throw, never end, or change the scene.
 *
 * <p>One of the scene's objects is shown by its type alone. Its fields have rows of their own, so the text of a field
 * changes only when that field's history has a change.
 */
final class FieldText {
    private static final int LONGEST = 400; // characters
    private static final int MOST_ELEMENTS = 64;
    private static final int MOST_SORTED = 1000;
    private static final int DEEPEST = 4;

    /** JDK classes that can change, and whose {@code toString} tells all that they hold. */
    private static final List<Class<?>> PRINTABLE = List.of(
            Number.class,
            CharSequence.class,
            AtomicBoolean.class,
            AtomicIntegerArray.class,
            AtomicLongArray.class,
            BitSet.class,
            Date.class);

    private static final ClassValue<String> NAMES = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
            return findName(type);
        }
    };

    private final FirstParts reader;

    FieldText(FirstParts reader) {
        this.reader = reader;
    }

    String of(@Nullable Object value) {
        StringBuilder out = new StringBuilder();
        write(value, DEEPEST, out);
        return out.toString();
    }

    /** Returns the parts of an object, those of a hashed set or map in an order that is the same in every replay. */
    List<@Nullable Object> orderedParts(Object object, int most) {
        if (!JdkLayouts.isUnordered(object) || reader.kindOf(object) == ObjectKind.OBJECT) {
            return reader.partsOf(object, most);
        }
        int stride = reader.kindOf(object) == ObjectKind.MAP ? 2 : 1;
        List<@Nullable Object> parts = reader.partsOf(object, Math.max(most, MOST_SORTED));
        List<String> keys = IntStream.range(0, parts.size() / stride)
                .mapToObj(entry -> sortKey(parts.get(entry * stride)))
                .toList();
        List<@Nullable Object> sorted = new ArrayList<>();
        IntStream.range(0, keys.size())
                .boxed()
                .sorted(Comparator.comparing(keys::get))
                .limit(most)
                .forEach(entry -> sorted.addAll(parts.subList(entry * stride, (entry + 1) * stride)));
        return sorted;
    }

    /** Returns the whole text of an object that has no parts. */
    String ofLeaf(Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        Class<?> type = value.getClass();
        if (!FieldLayout.isJdkClass(type)) {
            Value.Handle handle = reader.handleOf(value);
            return handle == null ? nameOf(type) : handle.name();
        }
        if (type == Random.class) {
            return "Random(state "
                    + HexFormat.of()
                            .toHexDigits(RandomState.read((Random) value).hashCode()) + ")";
        }
        return Value.Plain.covers(value)
                        || type.getPackageName().startsWith("java.awt")
                        || PRINTABLE.stream().anyMatch(printable -> printable.isInstance(value))
                ? value.toString()
                : nameOf(type);
    }

    private String sortKey(@Nullable Object element) {
        if (element instanceof Integer || element instanceof Long) {
            return HexFormat.of().toHexDigits(((Number) element).longValue() ^ Long.MIN_VALUE);
        }
        StringBuilder key = new StringBuilder();
        write(element, 0, key);
        if (element != null) {
            reader.partsOf(element, DEEPEST).forEach(part -> write(part, 0, key.append(' ')));
        }
        return key.toString();
    }

    private void write(@Nullable Object value, int depth, StringBuilder out) {
        if (value == null) {
            out.append("null");
            return;
        }
        ObjectKind kind = reader.kindOf(value);
        if (depth == 0 && kind.isPartOfItsHolder()) {
            out.append(nameOf(value.getClass()));
            return;
        }
        switch (kind) {
            case LEAF -> writeLeaf(value, out);
            case OBJECT ->
                out.append(
                        value instanceof Enum<?> constant
                                ? constant.name()
                                : value instanceof Pickup pickup
                                        ? "the pickup " + pickup.getSaveId()
                                        : nameOf(value.getClass()));
            case LAMBDA -> out.append("a lambda");
            case STRUCT, BOX ->
                writeStruct(value, kind == ObjectKind.BOX ? List.of() : FirstParts.fieldsOf(value), depth, out);
            case SEQUENCE -> writeElements(value, 1, depth, out.append('[')).append(']');
            case MAP -> writeElements(value, 2, depth, out.append('{')).append('}');
        }
    }

    private void writeLeaf(Object value, StringBuilder out) {
        String text = ofLeaf(value);
        String quote = value instanceof CharSequence ? "\"" : "";
        out.append(quote)
                .append((text.length() <= LONGEST ? text : text.substring(0, LONGEST) + "...")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r"))
                .append(quote);
    }

    private void writeStruct(Object value, List<Field> fields, int depth, StringBuilder out) {
        out.append(nameOf(value.getClass())).append('(');
        List<@Nullable Object> parts = reader.partsOf(value, MOST_ELEMENTS);
        for (int i = 0; i < parts.size(); i++) {
            out.append(i == 0 ? "" : ", ");
            if (out.length() > LONGEST) {
                out.append("...");
                break;
            }
            write(
                    parts.get(i),
                    depth - 1,
                    out.append(fields.isEmpty() ? "" : fields.get(i).getName() + "="));
        }
        out.append(')');
    }

    private StringBuilder writeElements(Object value, int stride, int depth, StringBuilder out) {
        List<@Nullable Object> parts = orderedParts(value, MOST_ELEMENTS);
        int shown = 0;
        for (; shown < parts.size() / stride && out.length() <= LONGEST; shown++) {
            write(parts.get(shown * stride), depth - 1, out.append(shown == 0 ? "" : ", "));
            if (stride == 2) {
                write(parts.get(shown * stride + 1), depth - 1, out.append('='));
            }
        }
        int more = FirstParts.sizeOf(value) - shown;
        return more > 0 ? out.append(shown == 0 ? "" : " and ").append(more).append(" more") : out;
    }

    /** Returns a short name for a class. An anonymous one goes by what it extends or implements. */
    static String nameOf(Class<?> type) {
        return NAMES.get(type);
    }

    private static String findName(Class<?> type) {
        if (type.isHidden()) {
            return "a lambda";
        }
        String name = type.getName().replaceFirst(".*[.$]\\d*", "");
        if (type.isArray() || !name.isEmpty()) {
            return type.isArray() ? nameOf(type.getComponentType()) + "[]" : name;
        }
        return nameOf(Stream.of(type.getInterfaces()).findFirst().orElse(type.getSuperclass()));
    }
}
