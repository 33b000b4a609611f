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
 * Walks a scene's objects, breadth first and without recursion. An object's id comes from the first way that leads to
 * it, so the ways that cannot change are walked first: a list of enemies names them, and not a field {@code target}.
 */
final class HeapReader {
    /** How many parts one field may lead to directly. A huge cache is then cut short, and hides no other field. */
    private static final int MOST_PARTS_A_FIELD = 50_000;

    private static final int PRIMITIVES_A_PART = 32;

    /** How far a way can be trusted to lead to the same thing in two runs. */
    private enum Way {
        FIXED,
        TO_A_CONTAINER,
        CHANGEABLE
    }

    private record Edge(Node from, int part, Object to, long id) {}

    final Map<Long, Node> nodes = new LinkedHashMap<>();

    /** The fields whose contents cannot all be seen, so that they may differ though they look alike. */
    final Set<String> murky = new TreeSet<>();

    int size;
    boolean hasUnordered;

    private final Probe probe;
    private final Handles handles;
    private final IdentityHashMap<Object, Node> found = new IdentityHashMap<>();
    private final Map<Way, Queue<Edge>> edges = new EnumMap<>(Way.class);
    private final Map<String, Integer> spent = new HashMap<>();
    private final Map<Field, String> names = new HashMap<>();
    private final Map<Long, Integer> twins = new HashMap<>();

    HeapReader(Probe probe) {
        this.probe = probe;
        handles = new Handles(probe);
        Arrays.stream(Way.values()).forEach(way -> edges.put(way, new ArrayDeque<>()));
    }

    void read(Collection<Class<?>> classes, Set<String> rootKeys) {
        List<Node> anchors = anchors();
        Root.staticsOf(classes).forEach(this::addRoot);
        follow(Way.FIXED);
        anchors.forEach(node -> takeApart(node, node.shape.parts(node.source())));
        follow(Way.FIXED);
        follow(Way.TO_A_CONTAINER);
        Root.callbacksOf(probe).forEach(this::addRoot);
        Root.userDataOf(probe.stage(), rootKeys).forEach(this::addRoot);
        follow(Way.CHANGEABLE);
    }

    /** The objects that the engine knows by name. */
    private List<Node> anchors() {
        List<Node> anchors = new ArrayList<>();
        probe.machines()
                .forEach((machine, states) -> states.forEach((name, state) -> anchor(
                        anchors,
                        "state " + machine.name() + " " + name,
                        state,
                        new Keeper(machine.name(), name, machine.getSaveId()))));
        probe.participants().forEach((id, participant) -> {
            if (!(participant instanceof StateMachine)) {
                anchor(anchors, "participant " + id, participant, new Keeper("", "", id));
            }
        });
        anchor(anchors, "the scene", probe.plugin(), Keeper.NOBODY);
        return anchors;
    }

    private void anchor(List<Node> anchors, String key, Object object, Keeper keeper) {
        if (!found.containsKey(object)) {
            Shape shape = FieldShape.of(object.getClass());
            anchors.add(add(
                    Value.hash(key),
                    object,
                    shape,
                    new Slot(key, "in " + key, null, keeper),
                    shape.fields().size()));
        }
    }

    private void addRoot(Root root) {
        takeApart(add(Value.hash(root.key()), root, JdkShapes.ROOT, root.slot(), 1), JdkShapes.ROOT.parts(root));
    }

    private Node add(long wantedId, Object object, Shape shape, Slot home, int parts) {
        long id = nodes.containsKey(wantedId) ? Value.hash(wantedId, twins.merge(wantedId, 1, Integer::sum)) : wantedId;
        Node node = new Node(id, object, shape, home, parts);
        nodes.put(id, node);
        found.put(object, node);
        size += parts + 1;
        return node;
    }

    /** Follows every waiting edge that is at least this trusty, the trustiest first. */
    private void follow(Way least) {
        for (Edge edge = nextEdge(least); edge != null; edge = nextEdge(least)) {
            edge.from().parts[edge.part()] = visit(edge);
        }
    }

    private @Nullable Edge nextEdge(Way least) {
        for (Map.Entry<Way, Queue<Edge>> waiting : edges.entrySet()) {
            if (waiting.getKey().compareTo(least) <= 0 && !waiting.getValue().isEmpty()) {
                return waiting.getValue().remove();
            }
        }
        return null;
    }

    private Value visit(Edge edge) {
        Object object = edge.to();
        Node known = found.get(object);
        if (known != null) {
            return known;
        }
        Slot slot = edge.from().slot(edge.part());
        Shape shape = shapeOf(object);
        List<@Nullable Object> parts;
        try {
            parts = shape.parts(object);
        } catch (RuntimeException e) { // A view of a list that has changed since, say.
            return new Value.Handle("something unreadable", object);
        }
        if (spent.merge(slot.name(), parts.size() + 1, Integer::sum) > MOST_PARTS_A_FIELD) {
            murky.add(slot.name());
            return new Value.Handle("too much to read", object);
        }
        if (object instanceof RandomGenerator || object instanceof Iterator<?>) {
            if (shape.kind() == Shape.Kind.OPAQUE) {
                murky.add(slot.name());
            }
        } else if (shape.kind() == Shape.Kind.LAMBDA && wayOf(edge.from(), edge.part(), object) != Way.FIXED) {
            murky.add(slot.name()); // Two lambdas that capture the same look alike.
        }
        if (JdkShapes.isUnordered(object) && shape.fields().isEmpty()) {
            int stride = shape.kind() == Shape.Kind.MAP ? 2 : 1;
            hasUnordered |= parts.size() > stride;
            parts = sorted(parts, stride);
        }
        Node node = add(ownId(object, shape).orElse(edge.id()), object, shape, slot, parts.size());
        takeApart(node, parts);
        return node;
    }

    private void takeApart(Node node, List<@Nullable Object> parts) {
        nameParts(node);
        for (int i = 0; i < parts.size(); i++) {
            Object part = parts.get(i);
            Value simple = simple(part);
            if (simple != null) {
                node.parts[i] = simple;
                size += part instanceof Shape.Primitives many ? many.length() / PRIMITIVES_A_PART : 0;
            } else if (part != null) {
                long id = switch (node.shape.kind()) {
                    case SET -> Value.hash(node.id, label(part, true));
                    case MAP -> Value.hash(node.id + i % 2, label(parts.get(i - i % 2), true));
                    default -> Value.hash(node.id, i);
                };
                Objects.requireNonNull(edges.get(wayOf(node, i, part))).add(new Edge(node, i, part, id));
            }
        }
    }

    private void nameParts(Node node) {
        List<Slot> slots = new ArrayList<>();
        Map<Class<?>, Integer> captured = new HashMap<>();
        Slot home = node.home;
        for (Field field : node.shape.fields()) {
            if (node.shape.kind() == Shape.Kind.OBJECT) {
                slots.add(home.inner(names.computeIfAbsent(field, Slot::nameOf)));
            } else if (node.shape.kind() == Shape.Kind.LAMBDA) {
                int count = captured.merge(field.getType(), 1, Integer::sum);
                String name =
                        field.getType().getSimpleName() + (count > 1 ? " #" + count : "") + " captured " + home.place();
                slots.add(new Slot(name, home.place(), home.staticField(), home.keeper()));
            }
        }
        node.setSlots(slots);
    }

    private @Nullable Value simple(@Nullable Object object) {
        if (object == null || Value.Plain.covers(object)) {
            return new Value.Plain(object);
        }
        String handle = handles.nameOf(object);
        return handle == null ? null : new Value.Handle(handle, object);
    }

    private static Way wayOf(Node from, int part, Object to) {
        boolean fixed = from.source() instanceof Root root
                ? root.isFixed()
                : from.shape.fields().isEmpty()
                        ? !to.getClass().isHidden() && from.shape.kind() != Shape.Kind.BOX
                        : Modifier.isFinal(from.shape.fields().get(part).getModifiers());
        if (fixed) {
            return Way.FIXED;
        }
        return to instanceof Collection<?> || to instanceof Map<?, ?> || to instanceof Object[]
                ? Way.TO_A_CONTAINER
                : Way.CHANGEABLE;
    }

    private Shape shapeOf(Object object) {
        Class<?> type = object.getClass();
        boolean readable = !type.isArray()
                && !FieldShape.isClosed(type)
                && (AuthorCode.owns(type) || FieldShape.isLibrary(type) || AuthorCode.isInternal(type));
        if (!readable) {
            return JdkShapes.of(object);
        }
        Class<?> base = type;
        while (!FieldShape.isClosed(base)) {
            base = base.getSuperclass();
        }
        // What a subclass of ArrayList holds is in the closed part.
        boolean isContainer = !Modifier.isAbstract(base.getModifiers())
                && (Collection.class.isAssignableFrom(base) || Map.class.isAssignableFrom(base));
        return isContainer ? JdkShapes.of(object) : FieldShape.of(type);
    }

    /** An enum constant, and an object that stays with one body, are the same thing wherever they are found. */
    private Optional<Long> ownId(Object object, Shape shape) {
        if (object instanceof Enum<?> constant) {
            return Optional.of(Value.hash(constant.getDeclaringClass().getName() + "." + constant.name()));
        }
        if (shape.kind() != Shape.Kind.OBJECT) {
            return Optional.empty();
        }
        return shape.fields().stream()
                .filter(field -> Modifier.isFinal(field.getModifiers())
                        && (field.getType() == Entity.class || field.getType() == Body.class))
                .map(field -> simple(FieldShape.get(field, object)))
                .filter(Value.Handle.class::isInstance)
                .findFirst()
                .map(handle -> Value.hash(handle.token(), object.getClass().getName()));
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

    /** Tells one element from another by what is directly in it. */
    private String label(@Nullable Object object, boolean finalsOnly) {
        Value simple = simple(object);
        if (object == null || simple != null) {
            return simple instanceof Value.Handle handle ? handle.name() : String.valueOf(object);
        }
        if (object instanceof Enum<?> constant) {
            return constant.name();
        }
        StringBuilder label = new StringBuilder();
        for (Field field : shapeOf(object).fields()) {
            Value part = simple(FieldShape.get(field, object));
            if (part != null && (!finalsOnly || Modifier.isFinal(field.getModifiers()))) {
                label.append(part.token()).append(' ');
            }
        }
        return label.toString();
    }
}
