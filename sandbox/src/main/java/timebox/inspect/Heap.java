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

/** All that a scene's own code holds at one moment: in its classes, states, participants, callbacks and user data. */
public final class Heap {
    /**
     * What can be told of a heap without keeping it.
     *
     * @param fields a hash of what each field holds, over all the objects that have it
     * @param subscriptions the calls that made the subscriptions, in the order in which they run
     */
    public record Summary(Map<String, Long> fields, List<String> subscriptions) {
        /** Returns the names of the fields that hold something else in the other. */
        public Set<String> differences(Summary other) {
            return Stream.concat(fields.keySet().stream(), other.fields.keySet().stream())
                    .filter(name -> !Objects.equals(fields.get(name), other.fields.get(name)))
                    .collect(Collectors.toCollection(LinkedHashSet::new));
        }
    }

    private final Map<Long, Node> nodes;
    private final Set<String> murky;
    private final List<Class<?>> classes;
    private final Summary summary;
    private final int size;
    private final boolean hasUnordered;

    private Heap(Probe probe, Collection<Class<?>> classes, Set<String> rootKeys) {
        HeapReader reader = new HeapReader(probe);
        reader.read(classes, rootKeys);
        this.classes = List.copyOf(classes);
        nodes = reader.nodes;
        murky = reader.murky;
        size = reader.size;
        hasUnordered = reader.hasUnordered;
        Map<String, Long> hashes = new LinkedHashMap<>();
        for (Node node : nodes.values()) {
            for (int i = 0; i < node.parts.length; i++) {
                hashes.merge(node.slot(i).name(), Value.hash(node.id + i, node.parts[i].token()), Long::sum);
            }
        }
        summary = new Summary(
                hashes,
                probe.hooks().stream().map(hook -> hook.call().toString()).toList());
    }

    /** Reads a run's heap, with the static fields of these classes. */
    public static Heap read(Probe probe, Collection<Class<?>> classes) {
        return new Heap(probe, classes, Set.of());
    }

    /** Reads another run's heap for comparing with this one, so with the classes that this one has loaded too. */
    public Heap readOther(Probe probe, Collection<Class<?>> itsClasses) {
        Set<Class<?>> all = new LinkedHashSet<>(itsClasses);
        classes.forEach(type -> counterpart(type, probe).ifPresent(all::add));
        Set<String> userData = nodes.values().stream()
                .flatMap(node -> node.source() instanceof Root root ? Stream.of(root.key()) : Stream.empty())
                .filter(key -> key.contains(".userData of "))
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
                    && !FieldShape.isClosed(type)
                    && (value instanceof Enum<?> || type.isRecord() || type.getSuperclass() == Object.class);
            Shape shape = open ? FieldShape.of(type) : JdkShapes.of(value);
            if (open
                    ? shape.fields().stream().anyMatch(field -> !Modifier.isFinal(field.getModifiers()))
                    : !type.getName().startsWith("java.util.ImmutableCollections$")) {
                return false;
            }
            shape.parts(value).forEach(meet);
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

    /** Returns whether all that is in it could be seen, so that an equal summary means an equal heap. */
    public boolean isClear() {
        return murky.isEmpty();
    }

    /** Returns whether it has a set or a map whose order is an accident of hashing. */
    public boolean hasUnordered() {
        return hasUnordered;
    }

    /** Returns the fields that differ in another heap, or may. */
    public Set<String> suspects(Heap other) {
        Set<String> suspects = summary.differences(other.summary);
        suspects.addAll(murky);
        return suspects;
    }

    /** Returns whether copying these fields takes objects out of this heap's run, which must then not have gone on. */
    public boolean copyTakesObjects(Set<String> fields) {
        return nodes.values().stream()
                .anyMatch(node -> node.shape.kind() == Shape.Kind.OPAQUE
                        && !node.source().getClass().isHidden()
                        && fields.contains(node.home.name()));
    }

    /** Gives these fields, in every object of another run, the values that they have here, as far as that can be done. */
    public void copy(Set<String> fields, Probe into, Collection<Class<?>> itsClasses) {
        new Copier(this, readOther(into, itsClasses), fields, into).copy();
    }

    /** Says how a field differs in another heap, unless no object that both have differs in it. */
    public Optional<Contrast> contrast(String field, Heap other) {
        return Contrast.find(field, this, other);
    }

    Collection<Node> nodes() {
        return nodes.values();
    }

    boolean isMurky(String field) {
        return murky.contains(field);
    }

    /** Returns the node that stands here for one of another heap. */
    @Nullable
    Node counterpart(Node theirs) {
        Node mine = nodes.get(theirs.id);
        return mine != null && mine.hasTypeOf(theirs) ? mine : null;
    }

    static Optional<Class<?>> counterpart(Class<?> type, Probe probe) {
        ClassLoader loader = probe.plugin().getClass().getClassLoader();
        if (type.getClassLoader() == loader || FieldShape.isClosed(type)) {
            return Optional.of(type);
        }
        try {
            return Optional.of(Class.forName(type.getName(), false, loader));
        } catch (ClassNotFoundException lambda) {
            return Optional.empty();
        }
    }
}
