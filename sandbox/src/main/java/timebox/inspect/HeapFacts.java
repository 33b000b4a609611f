package timebox.inspect;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;

/** Answers questions about what the fields of a {@link Heap} hold. A container's contents count as its field's. */
public final class HeapFacts {
    private static final int DEPTH = 4;
    private static final int LARGEST_EXACT = 12;

    /**
     * A value, made coarse so that a field has few of them.
     *
     * @param isMode whether it is a boolean, an enum constant or null, and not a number, a size or a text
     */
    public record Sample(FieldName field, long value, boolean isMode) {}

    /** The simple names of an object's class, and of the superclass that it has in another heap. */
    public record LostClass(String actual, String declared) {}

    private record Part(HeapObject holder, int index) {
        FieldName field() {
            return holder.location(index).name();
        }

        Value value() {
            return holder.parts[index];
        }
    }

    private HeapFacts() {}

    /** Passes on a sample of each value. */
    public static void sample(Heap heap, Consumer<Sample> found) {
        for (HeapObject node : heap.nodes()) {
            if (isContainer(node)) {
                found.accept(new Sample(node.foundIn.name(), 1000 + coarse(node.parts.length), false));
            }
            for (int i = 0; i < node.parts.length; i++) {
                FieldName field = node.location(i).name();
                Object value = node.parts[i].source();
                if (value == null || value instanceof Boolean || value instanceof Enum<?>) {
                    String name = value instanceof Enum<?> constant ? constant.name() : String.valueOf(value);
                    found.accept(new Sample(field, name.hashCode(), true));
                } else if (value instanceof Number number && node.parts[i] instanceof Value.Plain) {
                    found.accept(new Sample(field, coarse(number.doubleValue()), false));
                } else if (value instanceof String || value instanceof Layout.Primitives) {
                    found.accept(new Sample(field, value.hashCode(), false));
                }
            }
        }
    }

    /** Returns the elements and entries of the containers that a field holds, as text and in order. */
    public static List<String> entries(Heap heap, FieldName field) {
        List<String> entries = new ArrayList<>();
        for (HeapObject node : heap.nodes()) {
            if (isContainer(node) && node.foundIn.name().equals(field)) {
                int stride = node.layout.kind() == Layout.Kind.MAP ? 2 : 1;
                for (int i = 0; i < node.parts.length; i += stride) {
                    entries.add(ValueText.of(node.parts[i], 2)
                            + (stride == 2 ? "=" + ValueText.of(node.parts[i + 1], 2) : ""));
                }
            }
        }
        return entries;
    }

    /** Returns the field with which this one shares an object in the first heap, if in the second it has a copy. */
    public static Optional<FieldName> sharedOnlyIn(Heap first, Heap second, FieldName field) {
        for (Part part : partsOf(first, field).toList()) {
            HeapObject holder = second.counterpart(part.holder());
            if (holder != null
                    && holder.parts.length == part.holder().parts.length
                    && part.value() instanceof HeapObject shared
                    && holder.parts[part.index()] instanceof HeapObject copy
                    && shared.id != copy.id
                    && shared.hasTypeOf(copy)
                    && shared.layout.kind() != Layout.Kind.LAMBDA
                    && !(shared.source() instanceof Enum<?>)
                    && first.counterpart(copy) == null
                    && ValueText.of(shared, DEPTH).equals(ValueText.of(copy, DEPTH))) {
                return Optional.of(shared.foundIn.name());
            }
        }
        return Optional.empty();
    }

    /** Finds an object in a field of the first heap that the second has as a plain instance of its superclass. */
    public static Optional<LostClass> lostClass(Heap first, Heap second, FieldName field) {
        for (Part part : partsOf(first, field).toList()) {
            HeapObject holder = second.counterpart(part.holder());
            if (holder != null
                    && holder.parts.length == part.holder().parts.length
                    && part.value() instanceof HeapObject mine
                    && holder.parts[part.index()] instanceof HeapObject theirs
                    && mine.layout.kind() == Layout.Kind.OBJECT) {
                Class<?> actual = mine.source().getClass();
                Class<?> declared = theirs.source().getClass();
                if (ClassUtils.getAllSuperclasses(actual).stream()
                        .anyMatch(type -> type.getName().equals(declared.getName()))) {
                    return Optional.of(new LostClass(actual.getSimpleName(), declared.getSimpleName()));
                }
            }
        }
        return Optional.empty();
    }

    /**
     * Returns whether a field holds a removed entity, or if {@code withObject}, whether any field of its object does.
     */
    public static boolean holdsRemoved(Heap heap, FieldName field, boolean withObject) {
        return partsOf(heap, field)
                .flatMap(part -> withObject ? Stream.of(part.holder().parts) : Stream.of(part.value()))
                .anyMatch(value ->
                        value instanceof Value.Handle handle && handle.kind() == Value.Handle.Kind.REMOVED_ENTITY);
    }

    /** Returns the ids of the removed entities that each field still holds. */
    public static Map<FieldName, List<String>> removedEntities(Heap heap) {
        Map<FieldName, List<String>> removed = new LinkedHashMap<>();
        partsOf(heap).forEach(part -> {
            if (part.value() instanceof Value.Handle handle && handle.kind() == Value.Handle.Kind.REMOVED_ENTITY) {
                removed.computeIfAbsent(part.field(), unused -> new ArrayList<>())
                        .add(handle.id());
            }
        });
        return removed;
    }

    /** Returns whether a field holds removed entities in the first heap, and in the second all else that it held. */
    public static boolean lacksOnlyRemoved(Heap first, Heap second, FieldName field) {
        List<String> removed = removedEntities(first).getOrDefault(field, List.of());
        Function<Heap, List<String>> living = heap -> partsOf(heap, field)
                .map(Part::value)
                .filter(value -> value instanceof Value.Handle handle && handle.kind() == Value.Handle.Kind.ENTITY)
                .map(value -> ValueText.of(value, 0))
                .sorted()
                .toList();
        return !removed.isEmpty() && living.apply(first).equals(living.apply(second));
    }

    /** Returns the fields that hold this very text. */
    public static List<FieldName> fieldsHolding(Heap heap, String text) {
        return fieldsWith(heap, part -> text.equals(part.value().source()));
    }

    /** Returns the fields that hold a string or a whole number. */
    public static List<FieldName> fieldsWithValues(Heap heap) {
        return fieldsWith(heap, part -> part.value() instanceof Value.Plain plain && plain.hasIdentity());
    }

    /** Returns the fields that point at one of the scene's objects that is kept in another field's container. */
    public static List<FieldName> fieldsPointingIntoContainers(Heap heap) {
        Set<Value> elements = elementsOf(heap);
        return fieldsWith(heap, part -> isReference(part) && elements.contains(part.value()));
    }

    /** Returns the fields that point at one of the scene's objects that no container has. */
    public static List<FieldName> fieldsPointingOutsideContainers(Heap heap) {
        Set<Value> elements = elementsOf(heap);
        return fieldsWith(heap, part -> isReference(part) && !elements.contains(part.value()));
    }

    private static Set<Value> elementsOf(Heap heap) {
        return partsOf(heap)
                .filter(part -> isContainer(part.holder()))
                .map(Part::value)
                .collect(Collectors.toSet());
    }

    private static boolean isReference(Part part) {
        return !isContainer(part.holder())
                && part.value() instanceof HeapObject object
                && object.layout.kind() == Layout.Kind.OBJECT
                && !(object.source() instanceof Enum<?>);
    }

    private static List<FieldName> fieldsWith(Heap heap, Predicate<Part> test) {
        return partsOf(heap).filter(test).map(Part::field).distinct().toList();
    }

    private static Stream<Part> partsOf(Heap heap, FieldName field) {
        return partsOf(heap).filter(part -> part.field().equals(field));
    }

    private static Stream<Part> partsOf(Heap heap) {
        return heap.nodes().stream()
                .flatMap(node -> IntStream.range(0, node.parts.length).mapToObj(i -> new Part(node, i)));
    }

    private static boolean isContainer(HeapObject node) {
        Layout.Kind kind = node.layout.kind();
        return kind == Layout.Kind.SEQUENCE || kind == Layout.Kind.SET || kind == Layout.Kind.MAP;
    }

    /** Keeps a small whole number as it is, and gives one value to all larger ones between two powers of two. */
    private static long coarse(double number) {
        double size = Math.abs(number);
        return (long) Math.signum(number)
                * (size <= LARGEST_EXACT ? (long) size : LARGEST_EXACT + Math.getExponent(size));
    }
}
