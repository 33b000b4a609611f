package timebox.inspect;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import timebox.engine.Probe;

/** Reads the first few parts of an object, at a cost that does not depend on how many more it has. */
final class FirstParts {
    private final @Nullable Handles handles;

    /** @param probe null while the scene's constructor runs, when there is no stage yet */
    FirstParts(@Nullable Probe probe) {
        handles = probe == null ? null : new Handles(probe);
    }

    /** Returns a handle if the object is the engine's or the world's, and otherwise null. */
    Value.@Nullable Handle handleOf(Object object) {
        return handles == null || FieldLayout.isJdkClass(object.getClass()) ? null : handles.of(object);
    }

    ObjectKind kindOf(@Nullable Object object) {
        ObjectKind kind = object == null ? ObjectKind.LEAF : ObjectKind.of(object.getClass());
        return object != null && kind == ObjectKind.STRUCT && handleOf(object) != null ? ObjectKind.LEAF : kind;
    }

    static List<Field> fieldsOf(Object object) {
        return FieldLayout.of(object.getClass()).fields();
    }

    /** Returns how many elements or entries an array, a collection or a map has, and 0 for any other object. */
    static int sizeOf(Object object) {
        try {
            if (object instanceof Collection<?> collection) {
                return collection.size();
            }
            if (object instanceof Map<?, ?> map) {
                return map.size();
            }
            return object.getClass().isArray() ? Array.getLength(object) : 0;
        } catch (RuntimeException | StackOverflowError unreadable) {
            return 0;
        }
    }

    /**
     * Returns the values of an object's fields, or its first elements. For a map it returns a key, its value, the next
     * key, and so on. A collection that throws, such as a {@code subList} whose list has changed, ends there.
     */
    List<@Nullable Object> partsOf(Object object, int most) {
        List<@Nullable Object> parts = new ArrayList<>();
        try {
            switch (kindOf(object)) {
                case LEAF -> {}
                case OBJECT, LAMBDA, STRUCT ->
                    fieldsOf(object).forEach(field -> parts.add(FieldLayout.get(field, object)));
                case SEQUENCE -> addElements(object, most, parts);
                case MAP -> addEntries((Map<?, ?>) object, most, parts);
                case BOX -> parts.addAll(contentOf(object));
            }
        } catch (RuntimeException | StackOverflowError unreadable) {
            return parts;
        }
        return parts;
    }

    private static void addElements(Object object, int most, List<@Nullable Object> parts) {
        if (object instanceof Collection<?> collection) {
            for (Iterator<?> next = collection.iterator(); parts.size() < most && next.hasNext(); ) {
                parts.add(next.next());
            }
        } else {
            for (int i = 0; i < Math.min(most, Array.getLength(object)); i++) {
                parts.add(Array.get(object, i));
            }
        }
    }

    private static void addEntries(Map<?, ?> map, int most, List<@Nullable Object> parts) {
        Iterator<? extends Map.Entry<?, ?>> next = map.entrySet().iterator();
        while (parts.size() / 2 < most && next.hasNext()) {
            parts.addAll(contentOf(next.next()));
        }
    }

    private static List<@Nullable Object> contentOf(Object box) {
        if (box instanceof Map.Entry<?, ?> entry) {
            return Arrays.<@Nullable Object>asList(entry.getKey(), entry.getValue());
        }
        List<@Nullable Object> content = new ArrayList<>();
        content.add(box instanceof Optional<?> optional ? optional.orElse(null) : ((AtomicReference<?>) box).get());
        return content;
    }
}
