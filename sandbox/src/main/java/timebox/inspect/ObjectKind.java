package timebox.inspect;

import java.lang.reflect.Modifier;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import timebox.api.Pickup;
import timebox.author.AuthorCode;

/** How the objects of a class are shown in a {@link FieldTable}. */
enum ObjectKind {
    /** It has a text and no parts. */
    LEAF,
    /** One of the scene's objects. Each of its fields has a name and a history of its own. */
    OBJECT,
    LAMBDA,
    /** A record, a {@code Vec2} or a {@code Tween}. A change inside it is a change of the field that holds it. */
    STRUCT,
    /** An array or a collection. */
    SEQUENCE,
    MAP,
    /** A JDK object that holds one other, such as an {@code Optional}, or a map's entry, which holds two. */
    BOX;

    private static final List<Class<?>> BOXES = List.of(
            Optional.class,
            AtomicReference.class,
            AbstractMap.SimpleEntry.class,
            AbstractMap.SimpleImmutableEntry.class);

    private static final ClassValue<ObjectKind> KINDS = new ClassValue<>() {
        @Override
        protected ObjectKind computeValue(Class<?> type) {
            return find(type);
        }
    };

    static ObjectKind of(Class<?> type) {
        return KINDS.get(type);
    }

    /** Returns whether what it holds counts as part of the value of the field that holds it. */
    boolean isPartOfItsHolder() {
        return this == STRUCT || this == SEQUENCE || this == MAP || this == BOX;
    }

    private static ObjectKind find(Class<?> type) {
        if (type.isArray()) {
            return SEQUENCE;
        }
        Class<?> base = type;
        while (!FieldLayout.isJdkClass(base)) {
            base = base.getSuperclass();
        }
        // A subclass of ArrayList keeps its elements in the JDK's fields, which reflection cannot read.
        if (!Modifier.isAbstract(base.getModifiers())) {
            if (Collection.class.isAssignableFrom(base)) {
                return SEQUENCE;
            }
            if (Map.class.isAssignableFrom(base)) {
                return MAP;
            }
        }
        if (base == type) {
            return BOXES.contains(type) ? BOX : LEAF;
        }
        if (!AuthorCode.owns(type) && !FieldLayout.isLibrary(type)) {
            return LEAF;
        }
        if (base == Enum.class) {
            return canChange(type) ? OBJECT : LEAF;
        }
        if (type.isHidden()) {
            return LAMBDA;
        }
        return type.isRecord() || (FieldLayout.isLibrary(type) && type != Pickup.class) ? STRUCT : OBJECT;
    }

    private static boolean canChange(Class<?> type) {
        return FieldLayout.of(type).fields().stream()
                .anyMatch(field -> !Modifier.isFinal(field.getModifiers())
                        || field.getType().isArray()
                        || Collection.class.isAssignableFrom(field.getType())
                        || Map.class.isAssignableFrom(field.getType()));
    }
}
