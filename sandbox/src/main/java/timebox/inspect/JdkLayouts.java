package timebox.inspect;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The layouts of arrays and of the JDK's classes. Those are closed to reflection, so their public methods are used. */
final class JdkLayouts {
    static final Layout ROOT = new Box<>(
            Layout.Kind.ROOT,
            Root.class,
            Root::value,
            (root, value) -> root.setter().test(value),
            value -> null);

    private static final Layout OPAQUE =
            new Box<>(Layout.Kind.OPAQUE, Object.class, JdkLayouts::textOf, (object, text) -> false, text -> null);

    private static final Layout PRIMITIVES = new Box<>(
            Layout.Kind.BOX,
            Object.class,
            Layout.Primitives::of,
            (array, value) -> copyInto(array, as(Layout.Primitives.class, value).array()),
            value -> Layout.Primitives.of(as(Layout.Primitives.class, value).array())
                    .array());

    private static final Layout RANDOM = new Box<>(
            Layout.Kind.BOX,
            Random.class,
            RandomState::read,
            (random, value) -> RandomState.write(random, as(String.class, value)),
            value -> RandomState.create(as(String.class, value)));

    private static final List<Box<?>> BOXES = List.of(
            box(AtomicInteger.class, AtomicInteger::get, (box, value) -> box.set(as(Integer.class, value))),
            box(AtomicLong.class, AtomicLong::get, (box, value) -> box.set(as(Long.class, value))),
            box(AtomicBoolean.class, AtomicBoolean::get, (box, value) -> box.set(as(Boolean.class, value))),
            box(AtomicReference.class, box -> box.get(), JdkLayouts::setReference),
            box(StringBuilder.class, StringBuilder::toString, (box, value) -> {
                box.setLength(0);
                box.append(value);
            }),
            box(BitSet.class, box -> new Layout.Primitives(box.stream().toArray()), (box, value) -> {
                box.clear();
                Arrays.stream((int[]) as(Layout.Primitives.class, value).array())
                        .forEach(box::set);
            }),
            new Box<>(
                    Layout.Kind.BOX,
                    Optional.class,
                    box -> ((Optional<?>) box).orElse(null),
                    (box, value) -> false,
                    Optional::ofNullable));

    private JdkLayouts() {}

    static Layout of(Object object) {
        if (object.getClass().isArray()) {
            return object instanceof Object[] ? new ArrayLayout() : PRIMITIVES;
        }
        if (object instanceof Collection<?>) {
            return new CollectionLayout(object instanceof Set<?> ? Layout.Kind.SET : Layout.Kind.SEQUENCE);
        }
        if (object instanceof Map<?, ?>) {
            return new MapLayout();
        }
        if (object.getClass() == Random.class) {
            return RANDOM;
        }
        for (Box<?> box : BOXES) {
            if (box.type().isInstance(object)) {
                return box;
            }
        }
        return OPAQUE;
    }

    /** Returns whether an object is a set or a map whose order depends on hash codes. */
    static boolean isUnordered(Object object) {
        return (object instanceof Set<?> || object instanceof Map<?, ?>)
                && Stream.of(
                                LinkedHashSet.class,
                                LinkedHashMap.class,
                                SortedSet.class,
                                SortedMap.class,
                                EnumSet.class,
                                EnumMap.class)
                        .noneMatch(ordered -> ordered.isInstance(object));
    }

    private static <T> Box<T> box(
            Class<T> type, Function<T, @Nullable Object> get, BiConsumer<T, @Nullable Object> set) {
        return new Box<>(
                Layout.Kind.BOX,
                type,
                get,
                (box, value) -> {
                    set.accept(box, value);
                    return true;
                },
                value -> {
                    T made = type.cast(Objects.requireNonNull(emptyOne(type)));
                    set.accept(made, value);
                    return made;
                });
    }

    @SuppressWarnings("unchecked") // The values come from an object of the same type in the other run.
    private static void setReference(Object box, @Nullable Object value) {
        ((AtomicReference<@Nullable Object>) box).set(value);
    }

    private static <T> T as(Class<T> type, @Nullable Object value) {
        return type.cast(Objects.requireNonNull(value));
    }

    private static boolean copyInto(Object array, Object values) {
        boolean fits = array.getClass() == values.getClass() && Array.getLength(array) == Array.getLength(values);
        if (fits) {
            System.arraycopy(values, 0, array, 0, Array.getLength(array));
        }
        return fits;
    }

    private static @Nullable Object emptyOne(Class<?> type) {
        try {
            return type.getConstructor().newInstance();
        } catch (ReflectiveOperationException none) {
            return null;
        }
    }

    private static String textOf(Object object) {
        String name = object.getClass().getName();
        String text = name.startsWith("java.") ? object.toString() : name;
        return text.startsWith(name) && (text.equals(name) || text.startsWith("@", name.length()))
                ? "a " + name.replaceFirst("\\$\\$.*", "").replaceFirst(".*[.$]", "")
                : text;
    }

    private record Box<T>(
            Kind kind,
            Class<T> type,
            Function<T, @Nullable Object> get,
            BiPredicate<T, @Nullable Object> set,
            Function<@Nullable Object, @Nullable Object> make)
            implements Layout {
        @Override
        public List<@Nullable Object> parts(Object object) {
            return Collections.singletonList(get.apply(type.cast(object)));
        }

        @Override
        public boolean write(Object object, List<@Nullable Object> parts) {
            return set.test(type.cast(object), parts.get(0));
        }

        @Override
        public @Nullable Object create(Class<?> unused, List<@Nullable Object> parts) {
            return make.apply(parts.get(0));
        }

        @Override
        public String typeName(Object object) {
            return object.getClass().isHidden() ? "lambda" : object.getClass().getName();
        }
    }

    private record ArrayLayout() implements Layout {
        @Override
        public Kind kind() {
            return Kind.SEQUENCE;
        }

        @Override
        public String typeName(Object object) {
            return object.getClass().getName();
        }

        @Override
        public List<@Nullable Object> parts(Object object) {
            return Arrays.asList((Object[]) object);
        }

        @Override
        public boolean write(Object object, List<@Nullable Object> parts) {
            boolean fits = Array.getLength(object) == parts.size();
            for (int i = 0; fits && i < parts.size(); i++) {
                Array.set(object, i, parts.get(i));
            }
            return fits;
        }

        @Override
        public Object create(Class<?> type, List<@Nullable Object> parts) {
            Object array = Array.newInstance(type.getComponentType(), parts.size());
            write(array, parts);
            return array;
        }
    }

    private record CollectionLayout(Kind kind) implements Layout {
        @Override
        public List<@Nullable Object> parts(Object object) {
            return Arrays.asList(((Collection<?>) object).toArray());
        }

        @Override
        @SuppressWarnings("unchecked") // The values come from an object of the same type in the other run.
        public boolean write(Object object, List<@Nullable Object> parts) {
            try {
                if (object instanceof List<?> list && list.size() == parts.size()) {
                    Iterator<@Nullable Object> next = parts.iterator();
                    ((List<@Nullable Object>) list).replaceAll(old -> next.next());
                } else {
                    ((Collection<?>) object).clear();
                    ((Collection<@Nullable Object>) object).addAll(parts);
                }
                return true;
            } catch (UnsupportedOperationException unmodifiable) {
                return false;
            }
        }

        @Override
        public Object create(Class<?> type, List<@Nullable Object> parts) {
            Object made = Objects.requireNonNullElseGet(
                    emptyOne(type), () -> kind == Kind.SET ? new LinkedHashSet<>() : new ArrayList<>());
            write(made, parts);
            return made;
        }
    }

    private record MapLayout() implements Layout {
        @Override
        public Kind kind() {
            return Kind.MAP;
        }

        @Override
        public List<@Nullable Object> parts(Object object) {
            List<@Nullable Object> parts = new ArrayList<>();
            ((Map<?, ?>) object).forEach((key, value) -> Collections.addAll(parts, key, value));
            return parts;
        }

        @Override
        @SuppressWarnings("unchecked") // The values come from an object of the same type in the other run.
        public boolean write(Object object, List<@Nullable Object> parts) {
            Map<@Nullable Object, @Nullable Object> map = (Map<@Nullable Object, @Nullable Object>) object;
            try {
                map.clear();
                for (int i = 0; i < parts.size(); i += 2) {
                    map.put(parts.get(i), parts.get(i + 1));
                }
                return true;
            } catch (UnsupportedOperationException unmodifiable) {
                return false;
            }
        }

        @Override
        public Object create(Class<?> type, List<@Nullable Object> parts) {
            Object made = Objects.requireNonNullElseGet(emptyOne(type), LinkedHashMap::new);
            write(made, parts);
            return made;
        }
    }
}
