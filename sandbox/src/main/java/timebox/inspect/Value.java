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
sealed interface Value permits Value.Plain, Value.Handle, HeapObject {
    /** Returns the object itself, which belongs to its run and may have changed since. */
    @Nullable
    Object source();

    /** Returns a hash that is equal for the matching value of another run. */
    long fingerprint();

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

    /** An immutable value whose class is not the scene's, such as a number or a string. Any run can use it as it is. */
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
                Layout.Primitives.class);

        static boolean covers(Object value) {
            return TYPES.contains(value.getClass())
                    || value.getClass().getPackageName().equals("java.time")
                    || (value instanceof Enum<?> && isShared(value.getClass()));
        }

        /** Returns whether it is a string or a boxed whole number, which code may wrongly compare with {@code ==}. */
        boolean hasIdentity() {
            return source instanceof String || source instanceof Integer || source instanceof Long;
        }

        private static boolean isShared(Class<?> type) {
            return Stream.of("java.", "timebox.api.", "org.jbox2d.").anyMatch(type.getName()::startsWith);
        }

        @Override
        public long fingerprint() {
            return source instanceof Integer || source instanceof Float || source instanceof Layout.Primitives
                    ? source.hashCode()
                    : hash(String.valueOf(source));
        }
    }

    /**
     * An object that is known by its kind and id, and is not read any further.
     *
     * @param id the same in every run; "" for a kind that has no ids
     */
    record Handle(Kind kind, String id, Object source) implements Value {
        enum Kind {
            ENTITY("the entity "),
            REMOVED_ENTITY("the removed entity "),
            BODY("the body "),
            FIXTURE("the fixture "),
            JOINT("the joint "),
            MACHINE("the machine "),
            CLASS("the class "),
            /** Something that the engine provides, such as the stage or the world. Its id is the name of its type. */
            SERVICE("the "),
            SUBSCRIPTION("a subscription"),
            /** A body, a fixture or a joint that is no longer in the world. */
            DESTROYED("something that was removed"),
            UNREADABLE("something unreadable"),
            TOO_LARGE("too much to read");

            private final String prefix;

            Kind(String prefix) {
                this.prefix = prefix;
            }
        }

        /** Returns a name that is the same in every run, such as "the entity crate". */
        String name() {
            return kind.prefix + id;
        }

        @Override
        public long fingerprint() {
            return hash(name());
        }
    }
}
