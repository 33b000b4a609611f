package timebox.inspect;

import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.engine.Probe;

/**
 * A snapshot of all that a scene's own code holds: in its static fields, states, participants, callbacks and user data.
 */
public final class Heap {
    /**
     * A small digest of a heap, for comparing it with others.
     *
     * @param fields a hash of what each field holds, over all the objects that have it
     * @param subscriptions the calls that made the subscriptions, in the order in which they run
     */
    public record Summary(Map<FieldName, Long> fields, List<Probe.Call> subscriptions) {
        /** Returns the fields whose values differ in another summary. */
        public Set<FieldName> differences(Summary other) {
            return Stream.concat(fields.keySet().stream(), other.fields.keySet().stream())
                    .filter(name -> !Objects.equals(fields.get(name), other.fields.get(name)))
                    .collect(Collectors.toCollection(LinkedHashSet::new));
        }
    }

    private final Map<Long, HeapObject> nodes;
    private final Set<FieldName> partlyRead;
    private final List<Class<?>> classes;
    private final Summary summary;
    private final int size;
    private final boolean hasUnordered;

    private Heap(Probe probe, Collection<Class<?>> classes, Set<String> userDataKeys) {
        HeapReader reader = new HeapReader(probe);
        reader.read(classes, userDataKeys);
        this.classes = List.copyOf(classes);
        nodes = reader.nodes;
        partlyRead = reader.partlyRead;
        size = reader.size;
        hasUnordered = reader.hasUnordered;
        Map<FieldName, Long> hashes = new LinkedHashMap<>();
        for (HeapObject node : nodes.values()) {
            for (int i = 0; i < node.parts.length; i++) {
                hashes.merge(node.location(i).name(), Value.hash(node.id + i, node.parts[i].fingerprint()), Long::sum);
            }
        }
        summary =
                new Summary(hashes, probe.hooks().stream().map(Probe.Hook::call).toList());
    }

    /** Reads a run's heap, with the static fields of these classes. */
    public static Heap read(Probe probe, Collection<Class<?>> classes) {
        return new Heap(probe, classes, Set.of());
    }

    /** Reads another run's heap for comparing with this one. It covers this heap's classes and user data too. */
    public Heap readOther(Probe probe, Collection<Class<?>> itsClasses) {
        Set<Class<?>> all = new LinkedHashSet<>(itsClasses);
        classes.forEach(type -> counterpart(type, probe).ifPresent(all::add));
        Set<String> userData = nodes.values().stream()
                .flatMap(node -> node.source() instanceof Root root && root.kind() == Root.Kind.USER_DATA
                        ? Stream.of(root.key())
                        : Stream.empty())
                .collect(Collectors.toSet());
        return new Heap(probe, all, userData);
    }

    /** Returns whether the static fields of these classes hold only what can never change. */
    public static boolean hasOnlyConstants(Collection<Class<?>> classes) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Queue<Object> next = new ArrayDeque<>();
        Consumer<@Nullable Object> meet = value -> {
            if (value != null && !Value.Plain.covers(value) && seen.add(value)) {
                next.add(value);
            }
        };
        for (Root root : Root.staticsOf(classes)) {
            if (!root.isFixed()) {
                return false;
            }
            meet.accept(root.value());
        }
        for (Object value = next.poll(); value != null; value = next.poll()) {
            Class<?> type = value.getClass();
            boolean open = !type.isArray()
                    && !FieldLayout.isJdkClass(type)
                    && (value instanceof Enum<?> || type.isRecord() || type.getSuperclass() == Object.class);
            Layout layout = open ? FieldLayout.of(type) : JdkLayouts.of(value);
            if (open
                    ? layout.fields().stream().anyMatch(field -> !Modifier.isFinal(field.getModifiers()))
                    : !type.getName().startsWith("java.util.ImmutableCollections$")) {
                return false;
            }
            layout.parts(value).forEach(meet);
        }
        return true;
    }

    public Summary summary() {
        return summary;
    }

    /** Returns about how many values it holds. */
    public int size() {
        return size;
    }

    /** Returns whether every value could be read. Only then does an equal summary mean an equal heap. */
    public boolean isFullyRead() {
        return partlyRead.isEmpty();
    }

    /** Returns whether it has a set or a map whose order depends on hash codes. */
    public boolean hasUnordered() {
        return hasUnordered;
    }

    /** Returns the fields that differ in another heap, and those that could not be read fully and so might. */
    public Set<FieldName> suspects(Heap other) {
        Set<FieldName> suspects = summary.differences(other.summary);
        suspects.addAll(partlyRead);
        return suspects;
    }

    /**
     * Returns whether these fields hold an object that cannot be copied, and would be handed over as it is. The heap
     * must then come from a run that has not played on since it was read.
     */
    public boolean copyTakesObjects(Set<FieldName> fields) {
        return nodes.values().stream()
                .anyMatch(node -> node.layout.kind() == Layout.Kind.OPAQUE
                        && !node.source().getClass().isHidden()
                        && fields.contains(node.foundIn.name()));
    }

    /**
     * Gives these fields, in every object of another run, the values that they have here, as far as that can be done.
     */
    public void copy(Set<FieldName> fields, Probe into, Collection<Class<?>> itsClasses) {
        new FieldCopier(this, readOther(into, itsClasses), fields, into).copy();
    }

    /** Returns how a field differs in another heap, or nothing if it is equal in every object that both heaps have. */
    public Optional<FieldDiff> diff(FieldName field, Heap other) {
        return FieldDiff.find(field, this, other);
    }

    Collection<HeapObject> nodes() {
        return nodes.values();
    }

    boolean isPartlyRead(FieldName field) {
        return partlyRead.contains(field);
    }

    /** Returns the object of this heap that matches one of another heap, if there is one. */
    @Nullable
    HeapObject counterpart(HeapObject theirs) {
        HeapObject mine = nodes.get(theirs.id);
        return mine != null && mine.hasTypeOf(theirs) ? mine : null;
    }

    /** Returns the class of the same name in another run. A lambda's class cannot be found by name. */
    static Optional<Class<?>> counterpart(Class<?> type, Probe probe) {
        ClassLoader loader = probe.plugin().getClass().getClassLoader();
        if (type.getClassLoader() == loader || FieldLayout.isJdkClass(type)) {
            return Optional.of(type);
        }
        try {
            return Optional.of(Class.forName(type.getName(), false, loader));
        } catch (ClassNotFoundException lambda) {
            return Optional.empty();
        }
    }
}
