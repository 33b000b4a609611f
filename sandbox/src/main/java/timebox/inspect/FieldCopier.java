package timebox.inspect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import timebox.engine.Probe;

/**
 * Copies some fields from one run's heap into another run. Objects are copied too, so the runs stay independent. Only
 * one that cannot be read is handed over as it is: see {@link Heap#copyTakesObjects}.
 */
final class FieldCopier {
    /** Thrown for a value that cannot be made in the target run. The field that would hold it is left as it is. */
    private static final class Uncopyable extends Exception {
        private static final long serialVersionUID = 1L;

        Uncopyable() {
            super(null, null, false, false);
        }
    }

    private static final Set<Layout.Kind> CONTAINERS = Set.of(Layout.Kind.SEQUENCE, Layout.Kind.SET, Layout.Kind.MAP);

    private final Heap from;
    private final Heap to;
    private final Set<FieldName> fields;
    private final Probe probe;
    private final Handles handles;

    /**
     * The copy of each object of {@link #from} so far. An object that is reached twice, or in a cycle, is copied once.
     */
    private final Map<HeapObject, Object> done = new HashMap<>();

    private final Set<HeapObject> copiedWhole = new HashSet<>();

    FieldCopier(Heap from, Heap to, Set<FieldName> fields, Probe probe) {
        this.from = from;
        this.to = to;
        this.fields = fields;
        this.probe = probe;
        handles = new Handles(probe);
    }

    void copy() {
        for (HeapObject original : from.nodes()) {
            HeapObject target = to.counterpart(original);
            if (target != null && keepsIdentity(original) && !copiedWhole.contains(original)) {
                try {
                    update(original, target, false);
                } catch (RuntimeException | StackOverflowError refused) {
                    // The scene's own compareTo threw, or a chain of objects is too long. This object stays as it is.
                }
            }
        }
    }

    /**
     * Returns whether {@link #copy} updates this object in place. Any other is updated through the field that holds it.
     */
    private static boolean keepsIdentity(HeapObject node) {
        return node.layout.kind() == Layout.Kind.OBJECT || node.layout.kind() == Layout.Kind.ROOT;
    }

    private static boolean isImmutable(HeapObject node) {
        return node.layout.kind() == Layout.Kind.RECORD || node.layout.kind() == Layout.Kind.LAMBDA;
    }

    /** Returns the object that the target run should hold in place of a value of the source run. */
    private @Nullable Object copyOf(Value value) throws Uncopyable {
        if (value instanceof Value.Handle handle) {
            return handles.find(handle).orElseThrow(Uncopyable::new);
        }
        if (!(value instanceof HeapObject original)) {
            return value.source();
        }
        HeapObject target = to.counterpart(original);
        if (target == null || isAnotherLambda(original, target)) {
            return done.containsKey(original) ? done.get(original) : create(original);
        }
        return keepsIdentity(original) ? target.source() : visit(original, target, isImmutable(original));
    }

    /** Returns a value of the target run as it is, or a replacement if a field inside it has to be copied. */
    private @Nullable Object keep(Value value) {
        HeapObject original =
                value instanceof HeapObject target && !keepsIdentity(target) ? from.counterpart(target) : null;
        return original == null ? value.source() : visit(original, (HeapObject) value, false);
    }

    private Object visit(HeapObject original, HeapObject target, boolean whole) {
        if (isImmutable(original)) {
            return update(original, target, whole);
        }
        if (done.putIfAbsent(original, target.source()) == null) {
            done.put(original, update(original, target, whole));
        }
        return Objects.requireNonNull(done.get(original));
    }

    /** Changes an object in place if that can be done, and otherwise returns one to take its place. */
    private Object update(HeapObject original, HeapObject target, boolean whole) {
        Object object = target.source();
        if (original.layout.kind() == Layout.Kind.OPAQUE) {
            return fields.contains(original.foundIn.name())
                            && !object.getClass().isHidden()
                    ? original.source()
                    : object;
        }
        List<@Nullable Object> parts = new ArrayList<>();
        if (CONTAINERS.contains(original.layout.kind())) {
            if (fields.contains(original.foundIn.name())) {
                copyElements(original, parts, original.parts.length != target.parts.length);
            } else {
                Arrays.stream(target.parts).forEach(part -> parts.add(keep(part)));
            }
        } else {
            for (int i = 0; i < original.parts.length; i++) {
                try {
                    boolean chosen =
                            whole || fields.contains(original.location(i).name());
                    parts.add(chosen ? copyOf(original.parts[i]) : keep(target.parts[i]));
                } catch (Uncopyable e) {
                    parts.add(target.parts[i].source());
                }
            }
        }
        if (holdsAlready(target, parts) || target.layout.write(object, parts)) {
            return object;
        }
        return Objects.requireNonNullElse(target.layout.create(object.getClass(), parts), object);
    }

    /** @param shifted whether the elements may have changed places, so that each must be copied whole */
    private void copyElements(HeapObject original, List<@Nullable Object> parts, boolean shifted) {
        int stride = original.layout.kind() == Layout.Kind.MAP ? 2 : 1;
        for (int i = 0; i < original.parts.length; i += stride) {
            List<@Nullable Object> entry = new ArrayList<>();
            try {
                for (Value part : Arrays.copyOfRange(original.parts, i, i + stride)) {
                    entry.add(copyOf(part));
                    if (shifted && part instanceof HeapObject element && element.id == Value.hash(original.id, i)) {
                        copyWhole(element);
                    }
                }
                parts.addAll(entry);
            } catch (Uncopyable e) {
                // The container goes without this element.
            }
        }
    }

    private void copyWhole(HeapObject original) {
        HeapObject target = to.counterpart(original);
        if (target != null && keepsIdentity(original) && copiedWhole.add(original)) {
            update(original, target, true);
        }
    }

    private Object create(HeapObject original) throws Uncopyable {
        if (original.layout.kind() == Layout.Kind.OPAQUE) {
            return original.source();
        }
        Class<?> type = Heap.counterpart(original.source().getClass(), probe).orElseThrow(Uncopyable::new);
        if (original.source() instanceof Enum<?> constant) {
            return Arrays.stream((type.isEnum() ? type : type.getSuperclass()).getEnumConstants())
                    .filter(other -> ((Enum<?>) other).name().equals(constant.name()))
                    .findFirst()
                    .orElseThrow(Uncopyable::new);
        }
        List<@Nullable Object> parts = new ArrayList<>();
        if (!(original.layout instanceof FieldLayout)) {
            copyElements(original, parts, false);
            if (original.layout.kind() == Layout.Kind.BOX && parts.isEmpty()) {
                throw new Uncopyable();
            }
            return remember(original, original.layout.create(type, parts));
        }
        Object blank = isImmutable(original) ? null : remember(original, FieldLayout.blank(type));
        for (Value part : original.parts) {
            try {
                parts.add(copyOf(part));
            } catch (Uncopyable e) {
                parts.add(null);
            }
        }
        if (blank == null) {
            return remember(original, FieldLayout.of(type).create(type, parts));
        }
        FieldLayout.of(type).write(blank, parts);
        return blank;
    }

    private Object remember(HeapObject original, @Nullable Object made) throws Uncopyable {
        if (made == null) {
            throw new Uncopyable();
        }
        done.put(original, made);
        return made;
    }

    /** Returns whether two lambdas have different code. That can be known only if they share a class loader. */
    private static boolean isAnotherLambda(HeapObject original, HeapObject target) {
        Class<?> type = original.source().getClass();
        Class<?> other = target.source().getClass();
        return type.isHidden() && type != other && type.getClassLoader() == other.getClassLoader();
    }

    private static boolean holdsAlready(HeapObject target, List<@Nullable Object> parts) {
        return target.parts.length == parts.size()
                && IntStream.range(0, parts.size())
                        .allMatch(i -> (target.parts[i] instanceof Value.Plain plain && !plain.hasIdentity())
                                ? Objects.equals(plain.source(), parts.get(i))
                                : target.parts[i].source() == parts.get(i));
    }
}
