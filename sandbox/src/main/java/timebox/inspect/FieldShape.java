package timebox.inspect;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objenesis.Objenesis;
import org.objenesis.ObjenesisStd;
import timebox.api.Pickup;

/** The shape of an object whose fields are open to reflection. */
record FieldShape(Kind kind, List<Field> fields, String name) implements Shape {
    private static final Objenesis MAKER = new ObjenesisStd(false); // A cache would go by class name alone.

    private static final ClassValue<FieldShape> SHAPES = new ClassValue<>() {
        @Override
        protected FieldShape computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> level = type; !isClosed(level); level = level.getSuperclass()) {
                Arrays.stream(level.getDeclaredFields())
                        .filter(field -> !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
                        .forEach(fields::add);
            }
            // A lambda's class is numbered in the order of first use, which differs from run to run.
            String name = type.isHidden()
                    ? fields.stream().map(field -> field.getType().getName()).collect(Collectors.joining(",", "(", ")"))
                    : type.getName();
            return new FieldShape(kindOf(type), List.copyOf(fields), name);
        }
    };

    private static final ClassValue<List<Field>> STATICS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return Arrays.stream(type.getDeclaredFields())
                    .filter(field -> Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                    .filter(Field::trySetAccessible)
                    .toList();
        }
    };

    static FieldShape of(Class<?> type) {
        return SHAPES.get(type);
    }

    static List<Field> staticsOf(Class<?> type) {
        return STATICS.get(type);
    }

    static boolean isClosed(Class<?> type) {
        return type.getModule().isNamed();
    }

    static boolean isLibrary(Class<?> type) {
        return type.getName().startsWith("timebox.api.") || type.getName().startsWith("org.jbox2d.");
    }

    static @Nullable Object get(Field field, @Nullable Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(field + " was made accessible", e);
        }
    }

    static boolean set(Field field, @Nullable Object owner, @Nullable Object value) {
        try {
            field.set(owner, value);
            return true;
        } catch (IllegalAccessException | IllegalArgumentException constant) {
            return false;
        }
    }

    private static Kind kindOf(Class<?> type) {
        if (type.isHidden()) {
            return Kind.LAMBDA;
        }
        if (type.isRecord()) {
            return Kind.RECORD;
        }
        return isLibrary(type) && type != Pickup.class ? Kind.STRUCT : Kind.OBJECT;
    }

    @Override
    public String typeName(Object object) {
        return name;
    }

    @Override
    public List<@Nullable Object> parts(Object object) {
        List<@Nullable Object> parts = new ArrayList<>(fields.size());
        fields.forEach(field -> parts.add(get(field, object)));
        return parts;
    }

    @Override
    public boolean write(Object object, List<@Nullable Object> parts) {
        if (kind == Kind.LAMBDA || kind == Kind.RECORD) {
            return false;
        }
        for (int i = 0; i < fields.size(); i++) {
            set(fields.get(i), object, parts.get(i));
        }
        return true;
    }

    /** For a record or a lambda. Any other object is made {@linkplain #blank blank} first, as it may refer to itself. */
    @Override
    public @Nullable Object create(Class<?> type, List<@Nullable Object> parts) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(
                    of(type).fields().stream().map(Field::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return constructor.newInstance(parts.toArray());
        } catch (ReflectiveOperationException | IllegalArgumentException refused) {
            return null;
        }
    }

    static Object blank(Class<?> type) {
        return MAKER.newInstance(type);
    }
}
