package timebox.json;

import com.google.gson.Gson;
import com.google.gson.annotations.SerializedName;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;

/** The JSON keys of a record or a plain class, as Gson writes them. It can also make an instance from their values. */
final class ClassMembers {
    record Member(String key, Type type, boolean nullable, Field field) {
        Object valueIn(Object owner) {
            try {
                return field.get(owner);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private static final ClassValue<ClassMembers> CACHE = new ClassValue<>() {
        @Override
        protected ClassMembers computeValue(Class<?> type) {
            try {
                return new ClassMembers(type);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    };

    private final Class<?> type;
    private final List<Member> all = new ArrayList<>();
    private final Set<String> keys = new LinkedHashSet<>();
    private final @Nullable Constructor<?> canonical;

    private ClassMembers(Class<?> type) throws ReflectiveOperationException {
        this.type = type;
        if (type.isRecord()) {
            RecordComponent[] components = type.getRecordComponents();
            for (RecordComponent component : components) {
                add(type.getDeclaredField(component.getName()));
            }
            canonical = type.getDeclaredConstructor(
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
            canonical.setAccessible(true);
        } else {
            canonical = null;
            for (Class<?> owner = type; owner != null && owner != Object.class; owner = owner.getSuperclass()) {
                Arrays.stream(owner.getDeclaredFields())
                        .filter(ClassMembers::isSaved)
                        .forEach(this::add);
            }
        }
        if (JsonMapper.hasKind(type)) {
            keys.add(JsonMapper.KIND);
        }
    }

    static ClassMembers of(Class<?> type) {
        return CACHE.get(type);
    }

    static Map<String, Class<?>> kindsOf(Class<?> sealed) {
        Map<String, Class<?>> kinds = new LinkedHashMap<>();
        for (Class<?> permitted : sealed.getPermittedSubclasses()) {
            kinds.putAll(permitted.isSealed() ? kindsOf(permitted) : Map.of(JsonMapper.kindOf(permitted), permitted));
        }
        return kinds;
    }

    static Map<String, Object> constantsOf(Class<?> enumType) {
        Map<String, Object> constants = new LinkedHashMap<>();
        for (Object constant : enumType.getEnumConstants()) {
            try {
                constants.put(keyOf(enumType.getField(((Enum<?>) constant).name())), constant);
            } catch (NoSuchFieldException e) {
                throw new IllegalStateException(e);
            }
        }
        return constants;
    }

    List<Member> all() {
        return all;
    }

    Set<String> keys() {
        return keys;
    }

    /** Makes an instance. If its constructor throws, the object at this path is refused with that message. */
    Object make(@Nullable Object[] values, List<String> path) {
        try {
            if (canonical != null) {
                return canonical.newInstance(values);
            }
            Object made = new Gson().fromJson("{}", type);
            for (int i = 0; i < values.length; i++) {
                all.get(i).field().set(made, values[i]);
            }
            return made;
        } catch (InvocationTargetException e) {
            Throwable cause = Objects.requireNonNull(e.getCause());
            BadInputException refusal = cause instanceof BadInputException own
                    ? own
                    : new BadInputException(Objects.toString(cause.getMessage(), cause.toString()), cause);
            throw path.isEmpty() ? refusal : refusal.under(path.toArray(String[]::new));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private void add(Field field) {
        field.setAccessible(true);
        boolean nullable = field.getAnnotatedType().isAnnotationPresent(Nullable.class);
        all.add(new Member(keyOf(field), field.getGenericType(), nullable, field));
        keys.add(keyOf(field));
    }

    private static boolean isSaved(Field field) {
        return (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0 && !field.isSynthetic();
    }

    private static String keyOf(Field field) {
        SerializedName name = field.getAnnotation(SerializedName.class);
        return name == null ? field.getName() : name.value();
    }
}
