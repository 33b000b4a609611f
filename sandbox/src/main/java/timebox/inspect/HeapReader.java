package timebox.inspect;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jbox2d.dynamics.Body;
import org.jspecify.annotations.Nullable;
import timebox.api.Entity;
import timebox.api.StateMachine;
import timebox.author.AuthorCode;
import timebox.engine.Probe;

/**
 * Walks a scene's objects, breadth first and without recursion.
 *
 * <p>An object's id comes from the first reference that leads to it, so the most stable references are followed first.
 * An enemy is then known by its place in a final list, and not by a field {@code target} that points at it for now.
 */
final class HeapReader {
    /**
     * The most values that are read under one field. A huge cache is cut short, and the other fields are still read.
     */
    private static final int MOST_PARTS_A_FIELD = 50_000;

    private static final int PRIMITIVES_A_PART = 32;

    /** How likely a reference is to lead to the same thing in two runs, the most likely first. */
    private enum Stability {
        FIXED,
        TO_A_CONTAINER,
        CHANGEABLE
    }

    private record Edge(HeapObject from, int part, Object to, long id) {}

    final Map<Long, HeapObject> nodes = new LinkedHashMap<>();

    /** The fields that could not be read fully. They may differ between two runs though they look equal. */
    final Set<FieldName> partlyRead = new TreeSet<>();

    int size;
    boolean hasUnordered;

    private final Probe probe;
    private final Handles handles;
    private final IdentityHashMap<Object, HeapObject> found = new IdentityHashMap<>();
    private final Map<Stability, Queue<Edge>> edges = new EnumMap<>(Stability.class);
    private final Map<FieldName, Integer> partsRead = new HashMap<>();
    private final Map<Field, FieldName> names = new HashMap<>();
    private final Map<Long, Integer> idClashes = new HashMap<>();

    HeapReader(Probe probe) {
        this.probe = probe;
        handles = new Handles(probe);
        Arrays.stream(Stability.values()).forEach(way -> edges.put(way, new ArrayDeque<>()));
    }

    void read(Collection<Class<?>> classes, Set<String> userDataKeys) {
        List<HeapObject> namedObjects = addNamedObjects();
        Root.staticsOf(classes).forEach(this::addRoot);
        follow(Stability.FIXED);
        namedObjects.forEach(node -> readParts(node, node.layout.parts(node.source())));
        follow(Stability.FIXED);
        follow(Stability.TO_A_CONTAINER);
        Root.callbacksOf(probe).forEach(this::addRoot);
        Root.userDataOf(probe.stage(), userDataKeys).forEach(this::addRoot);
        follow(Stability.CHANGEABLE);
    }

    /** Adds the states, the participants and the scene itself, which get their ids from their names. */
    private List<HeapObject> addNamedObjects() {
        List<HeapObject> namedObjects = new ArrayList<>();
        probe.machines()
                .forEach((machine, states) -> states.forEach((name, state) -> addNamed(
                        namedObjects,
                        "state " + machine.name() + " " + name,
                        state,
                        new FieldOwner(machine.name(), name, machine.getSaveId()))));
        probe.participants().forEach((id, participant) -> {
            if (!(participant instanceof StateMachine)) {
                addNamed(namedObjects, "participant " + id, participant, new FieldOwner("", "", id));
            }
        });
        addNamed(namedObjects, "the scene", probe.plugin(), FieldOwner.NONE);
        return namedObjects;
    }

    private void addNamed(List<HeapObject> namedObjects, String key, Object object, FieldOwner owner) {
        if (!found.containsKey(object)) {
            Layout layout = FieldLayout.of(object.getClass());
            namedObjects.add(add(
                    Value.hash(key),
                    object,
                    layout,
                    FieldLocation.of(new FieldName(FieldName.Kind.WHOLE_OBJECT, key), owner),
                    layout.fields().size()));
        }
    }

    private void addRoot(Root root) {
        readParts(add(Value.hash(root.key()), root, JdkLayouts.ROOT, root.location(), 1), JdkLayouts.ROOT.parts(root));
    }

    private HeapObject add(long wantedId, Object object, Layout layout, FieldLocation foundIn, int parts) {
        long id = nodes.containsKey(wantedId)
                ? Value.hash(wantedId, idClashes.merge(wantedId, 1, Integer::sum))
                : wantedId;
        HeapObject node = new HeapObject(id, object, layout, foundIn, parts);
        nodes.put(id, node);
        found.put(object, node);
        size += parts + 1;
        return node;
    }

    /** Follows every waiting reference that is at least this stable, the most stable first. */
    private void follow(Stability least) {
        for (Edge edge = nextEdge(least); edge != null; edge = nextEdge(least)) {
            edge.from().parts[edge.part()] = visit(edge);
        }
    }

    private @Nullable Edge nextEdge(Stability least) {
        for (Map.Entry<Stability, Queue<Edge>> waiting : edges.entrySet()) {
            if (waiting.getKey().compareTo(least) <= 0 && !waiting.getValue().isEmpty()) {
                return waiting.getValue().remove();
            }
        }
        return null;
    }

    private Value visit(Edge edge) {
        Object object = edge.to();
        HeapObject known = found.get(object);
        if (known != null) {
            return known;
        }
        FieldLocation location = edge.from().location(edge.part());
        Layout layout = layoutOf(object);
        List<@Nullable Object> parts;
        try {
            parts = layout.parts(object);
        } catch (RuntimeException e) { // For example, a subList whose list has changed since.
            return new Value.Handle(Value.Handle.Kind.UNREADABLE, "", object);
        }
        if (partsRead.merge(location.name(), parts.size() + 1, Integer::sum) > MOST_PARTS_A_FIELD) {
            partlyRead.add(location.name());
            return new Value.Handle(Value.Handle.Kind.TOO_LARGE, "", object);
        }
        if (object instanceof RandomGenerator || object instanceof Iterator<?>) {
            if (layout.kind() == Layout.Kind.OPAQUE) {
                partlyRead.add(location.name());
            }
        } else if (layout.kind() == Layout.Kind.LAMBDA
                && stabilityOf(edge.from(), edge.part(), object) != Stability.FIXED) {
            partlyRead.add(location.name()); // Two different lambdas look equal if they capture the same values.
        }
        if (JdkLayouts.isUnordered(object) && layout.fields().isEmpty()) {
            int stride = layout.kind() == Layout.Kind.MAP ? 2 : 1;
            hasUnordered |= parts.size() > stride;
            parts = sorted(parts, stride);
        }
        HeapObject node = add(ownId(object, layout).orElse(edge.id()), object, layout, location, parts.size());
        readParts(node, parts);
        return node;
    }

    private void readParts(HeapObject node, List<@Nullable Object> parts) {
        nameParts(node);
        for (int i = 0; i < parts.size(); i++) {
            Object part = parts.get(i);
            Value simple = simple(part);
            if (simple != null) {
                node.parts[i] = simple;
                size += part instanceof Layout.Primitives many ? many.length() / PRIMITIVES_A_PART : 0;
            } else if (part != null) {
                long id = switch (node.layout.kind()) {
                    case SET -> Value.hash(node.id, label(part, true));
                    case MAP -> Value.hash(node.id + i % 2, label(parts.get(i - i % 2), true));
                    default -> Value.hash(node.id, i);
                };
                Objects.requireNonNull(edges.get(stabilityOf(node, i, part))).add(new Edge(node, i, part, id));
            }
        }
    }

    private void nameParts(HeapObject node) {
        List<FieldLocation> locations = new ArrayList<>();
        Map<Class<?>, Integer> captured = new HashMap<>();
        FieldLocation foundIn = node.foundIn;
        for (Field field : node.layout.fields()) {
            if (node.layout.kind() == Layout.Kind.OBJECT) {
                locations.add(foundIn.inner(names.computeIfAbsent(field, FieldName::of)));
            } else if (node.layout.kind() == Layout.Kind.LAMBDA) {
                int count = captured.merge(field.getType(), 1, Integer::sum);
                locations.add(foundIn.captured(field.getType(), count));
            }
        }
        node.setLocations(locations);
    }

    /** Returns a plain value or a handle, or null for an object that has to be read. */
    private @Nullable Value simple(@Nullable Object object) {
        if (object == null || Value.Plain.covers(object)) {
            return new Value.Plain(object);
        }
        return handles.of(object);
    }

    private static Stability stabilityOf(HeapObject from, int part, Object to) {
        boolean fixed = from.source() instanceof Root root
                ? root.isFixed()
                : from.layout.fields().isEmpty()
                        ? !to.getClass().isHidden() && from.layout.kind() != Layout.Kind.BOX
                        : Modifier.isFinal(from.layout.fields().get(part).getModifiers());
        if (fixed) {
            return Stability.FIXED;
        }
        return to instanceof Collection<?> || to instanceof Map<?, ?> || to instanceof Object[]
                ? Stability.TO_A_CONTAINER
                : Stability.CHANGEABLE;
    }

    private Layout layoutOf(Object object) {
        Class<?> type = object.getClass();
        boolean readable = !type.isArray()
                && !FieldLayout.isJdkClass(type)
                && (AuthorCode.owns(type) || FieldLayout.isLibrary(type) || AuthorCode.isInternal(type));
        if (!readable) {
            return JdkLayouts.of(object);
        }
        Class<?> base = type;
        while (!FieldLayout.isJdkClass(base)) {
            base = base.getSuperclass();
        }
        // A subclass of ArrayList keeps its elements in the JDK's fields, which reflection cannot read.
        boolean isContainer = !Modifier.isAbstract(base.getModifiers())
                && (Collection.class.isAssignableFrom(base) || Map.class.isAssignableFrom(base));
        return isContainer ? JdkLayouts.of(object) : FieldLayout.of(type);
    }

    /**
     * Returns an id that does not depend on where the object was found: for an enum constant, or an object tied to one
     * body.
     */
    private Optional<Long> ownId(Object object, Layout layout) {
        if (object instanceof Enum<?> constant) {
            return Optional.of(Value.hash(constant.getDeclaringClass().getName() + "." + constant.name()));
        }
        if (layout.kind() != Layout.Kind.OBJECT) {
            return Optional.empty();
        }
        return layout.fields().stream()
                .filter(field -> Modifier.isFinal(field.getModifiers())
                        && (field.getType() == Entity.class || field.getType() == Body.class))
                .map(field -> simple(FieldLayout.get(field, object)))
                .filter(Value.Handle.class::isInstance)
                .findFirst()
                .map(handle ->
                        Value.hash(handle.fingerprint(), object.getClass().getName()));
    }

    /** Puts the entries of a hashed container in an order that is the same in every run. */
    private List<@Nullable Object> sorted(List<@Nullable Object> parts, int stride) {
        List<@Nullable Object> sorted = new ArrayList<>(parts.size());
        IntStream.range(0, parts.size() / stride)
                .mapToObj(entry -> Map.entry(label(parts.get(entry * stride), false), entry * stride))
                .sorted(Map.Entry.comparingByKey())
                .forEach(entry -> sorted.addAll(parts.subList(entry.getValue(), entry.getValue() + stride)));
        return sorted;
    }

    /** Returns a key that tells the elements of a set or a map apart, made from their simple fields. */
    private String label(@Nullable Object object, boolean finalsOnly) {
        Value simple = simple(object);
        if (object == null || simple != null) {
            return simple instanceof Value.Handle handle ? handle.name() : String.valueOf(object);
        }
        if (object instanceof Enum<?> constant) {
            return constant.name();
        }
        StringBuilder label = new StringBuilder();
        for (Field field : layoutOf(object).fields()) {
            Value part = simple(FieldLayout.get(field, object));
            if (part != null && (!finalsOnly || Modifier.isFinal(field.getModifiers()))) {
                label.append(part.fingerprint()).append(' ');
            }
        }
        return label.toString();
    }
}
