package timebox.inspect;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.physics.state.Digest;

/** What a field or an element held when a heap was read. */
sealed interface Value permits Value.Plain, Value.Handle, Node {
    /** Returns the object itself, which belongs to its run and may have changed since. */
    @Nullable
    Object source();

    /** Returns a hash that is the same for this value's counterpart in another run. */
    long token();

    static long hash(String text) {
        return hash(0, text);
    }

    static long hash(long first, String text) {
        Digest digest = new Digest();
        digest.add(first);
        digest.add(text);
        return digest.value();
    }

    static long hash(long first, long second) {
        Digest digest = new Digest();
        digest.add(first);
        digest.add(second);
        return digest.value();
    }

    /** A value that cannot change and is no class of the scene's, so that any run can use it. */
    record Plain(@Nullable Object source) implements Value {
        private static final Set<Class<?>> TYPES = Set.of(
                String.class,
                Boolean.class,
                Character.class,
                Byte.class,
                Short.class,
                Integer.class,
                Long.class,
                Float.class,
                Double.class,
                BigInteger.class,
                BigDecimal.class,
                UUID.class,
                Pattern.class,
                OptionalInt.class,
                OptionalLong.class,
                OptionalDouble.class,
                Shape.Primitives.class);

        static boolean covers(Object value) {
            return TYPES.contains(value.getClass())
                    || value.getClass().getPackageName().equals("java.time")
                    || (value instanceof Enum<?> && isShared(value.getClass()));
        }

        private static boolean isShared(Class<?> type) {
            return Stream.of("java.", "timebox.api.", "org.jbox2d.").anyMatch(type.getName()::startsWith);
        }

        @Override
        public long token() {
            return source instanceof Integer || source instanceof Float || source instanceof Shape.Primitives
                    ? source.hashCode()
                    : hash(String.valueOf(source));
        }
    }

    /** A thing of the engine's, known by a name that holds in every run, such as "the entity crate". */
    record Handle(String name, Object source) implements Value {
        @Override
        public long token() {
            return hash(name);
        }
    }
}
