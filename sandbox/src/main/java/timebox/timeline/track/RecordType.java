package timebox.timeline.track;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;
import timebox.physics.state.Point;

/** Takes a record of a frame apart, and puts one together. So a new record or component needs no code to be stored. */
final class RecordType {
    static final String KIND = "kind";

    /**
     * One component.
     *
     * @param blank its value if a file leaves it out: "", 0, false, an empty list or map, or null
     */
    record Component(
            String name,
            Type type,
            boolean nullable,
            @Nullable Object blank,
            Method accessor) {
        @Nullable
        Object valueIn(Object record) {
            try {
                return accessor.invoke(record);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private static final Map<Class<?>, Object> BLANKS =
            Map.of(String.class, "", List.class, List.of(), Map.class, Map.of());

    private static final ClassValue<RecordType> KNOWN = new ClassValue<>() {
        @Override
        protected RecordType computeValue(Class<?> type) {
            try {
                return new RecordType(type);
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException(e);
            }
        }
    };

    private final List<Component> components;
    private final Constructor<?> constructor;
    private final @Nullable String kind;

    private RecordType(Class<?> type) throws NoSuchMethodException {
        RecordComponent[] declared = type.getRecordComponents();
        components = Arrays.stream(declared).map(RecordType::component).toList();
        constructor = type.getDeclaredConstructor(
                Arrays.stream(declared).map(RecordComponent::getType).toArray(Class<?>[]::new));
        String name = type.getSimpleName();
        kind = Arrays.stream(type.getInterfaces()).anyMatch(Class::isSealed)
                ? Character.toLowerCase(name.charAt(0)) + name.substring(1)
                : null;
    }

    static RecordType of(Class<?> type) {
        return KNOWN.get(type);
    }

    /** Returns whether a class is stored component by component. A point is stored as one value, {@code [x, y]}. */
    static boolean covers(Class<?> type) {
        return type.getSuperclass() == Record.class && type != Point.class;
    }

    List<Component> components() {
        return components;
    }

    /** Returns the name that tells it from the other records of its sealed interface, if it has one. */
    @Nullable
    String kind() {
        return kind;
    }

    Object make(@Nullable Object[] values) {
        try {
            return constructor.newInstance(values);
        } catch (InvocationTargetException refused) {
            throw new BadInputException("it holds a value that is not allowed.", refused);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Component component(RecordComponent declared) {
        Class<?> type = declared.getType();
        boolean nullable = declared.getAnnotatedType().isAnnotationPresent(Nullable.class);
        Object blank = type.isPrimitive() ? Array.get(Array.newInstance(type, 1), 0) : BLANKS.get(type);
        return new Component(
                declared.getName(),
                declared.getGenericType(),
                nullable,
                nullable ? null : blank,
                declared.getAccessor());
    }
}
