package timebox.inspect;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How to read the parts of one sort of object, write them, and make another such object. */
interface Layout {
    enum Kind {
        /** A {@link Root}. */
        ROOT,
        /** One of the scene's objects, whose fields are reported under their own names. */
        OBJECT,
        LAMBDA,
        /** A record, which is replaced and never changed. */
        RECORD,
        /** A library's object whose fields can be read, such as a {@code Vec2} or a {@code Tween}. */
        STRUCT,
        /** An array, a list or a queue. */
        SEQUENCE,
        SET,
        /** Its parts are a key, its value, the next key, and so on. */
        MAP,
        /** A holder of one value, such as an atomic. */
        BOX,
        /** A JDK object that cannot be taken apart. At most its text is known. */
        OPAQUE
    }

    Kind kind();

    List<@Nullable Object> parts(Object object);

    /** Changes the object in place, and returns whether that could be done. */
    boolean write(Object object, List<@Nullable Object> parts);

    /** Makes an object of this type or of a similar one, such as another sort of list. Returns null if it cannot. */
    @Nullable
    Object create(Class<?> type, List<@Nullable Object> parts);

    /** Returns a name for the object's type that is the same in every class loader. */
    default String typeName(Object object) {
        return kind().name();
    }

    /** Returns the field of each part, or none if the parts are not fields. */
    default List<Field> fields() {
        return List.of();
    }

    /** A copy of an array of primitives, which is one plain value however long it is. */
    record Primitives(Object array) {
        static Primitives of(Object original) {
            int length = Array.getLength(original);
            Object copy = Array.newInstance(original.getClass().getComponentType(), length);
            System.arraycopy(original, 0, copy, 0, length);
            return new Primitives(copy);
        }

        int length() {
            return Array.getLength(array);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Primitives that && Objects.deepEquals(array, that.array);
        }

        @Override
        public int hashCode() {
            return Arrays.deepHashCode(new Object[] {array});
        }
    }
}
