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

/** The layout of an object whose fields can be read by reflection. */
record FieldLayout(Kind kind, List<Field> fields, String name) implements Layout {
    private static final Objenesis OBJENESIS =
            new ObjenesisStd(false); // Its cache would mix up the classes of two loaders.

    private static final ClassValue<FieldLayout> LAYOUTS = new ClassValue<>() {
        @Override
        protected FieldLayout computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> level = type; !isJdkClass(level); level = level.getSuperclass()) {
                Arrays.stream(level.getDeclaredFields())
                        .filter(field -> !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
                        .forEach(fields::add);
            }
            // A lambda's class is numbered in the order of first use, which differs from run to run.
            String name = type.isHidden()
                    ? fields.stream().map(field -> field.getType().getName()).collect(Collectors.joining(",", "(", ")"))
                    : type.getName();
            return new FieldLayout(kindOf(type), List.copyOf(fields), name);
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

    static FieldLayout of(Class<?> type) {
        return LAYOUTS.get(type);
    }

    static List<Field> staticsOf(Class<?> type) {
        return STATICS.get(type);
    }

    /** Returns whether a class is in one of the JDK's modules, which are closed to reflection. */
    static boolean isJdkClass(Class<?> type) {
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

    /**
     * Makes a record or a lambda. Any other object may refer to itself, so it is made {@linkplain #blank blank} and
     * then filled.
     */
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
        return OBJENESIS.newInstance(type);
    }
}
