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

/** Copies some fields from one run's heap into another run. No object of the one run ends up in the other. */
final class Copier {
    /** A value has no counterpart, so whatever would hold it is left as it is. */
    private static final class Uncopyable extends Exception {
        private static final long serialVersionUID = 1L;

        Uncopyable() {
            super(null, null, false, false);
        }
    }

    private static final Set<Shape.Kind> CONTAINERS = Set.of(Shape.Kind.SEQUENCE, Shape.Kind.SET, Shape.Kind.MAP);

    private final Heap from;
    private final Heap to;
    private final Set<String> fields;
    private final Probe probe;
    private final Handles handles;

    /** What stands for each node of {@link #from} that has been dealt with, so that aliases and cycles survive. */
    private final Map<Node, Object> done = new HashMap<>();

    private final Set<Node> copiedWhole = new HashSet<>();

    Copier(Heap from, Heap to, Set<String> fields, Probe probe) {
        this.from = from;
        this.to = to;
        this.fields = fields;
        this.probe = probe;
        handles = new Handles(probe);
    }

    void copy() {
        for (Node wanted : from.nodes()) {
            Node present = to.counterpart(wanted);
            if (present != null && standsAlone(wanted) && !copiedWhole.contains(wanted)) {
                try {
                    update(wanted, present, false);
                } catch (RuntimeException | StackOverflowError refused) {
                    // The scene's own compareTo threw, say, or a chain is too long. The proof then fails by itself.
                }
            }
        }
    }

    /** These keep their identity, and each is dealt with in its turn. All others are dealt with by what holds them. */
    private static boolean standsAlone(Node node) {
        return node.shape.kind() == Shape.Kind.OBJECT || node.shape.kind() == Shape.Kind.ROOT;
    }

    private static boolean isValue(Node node) {
        return node.shape.kind() == Shape.Kind.RECORD || node.shape.kind() == Shape.Kind.LAMBDA;
    }

    /** Returns what stands for a value of the other run. */
    private @Nullable Object bring(Value value) throws Uncopyable {
        if (value instanceof Value.Handle handle) {
            return handles.find(handle).orElseThrow(Uncopyable::new);
        }
        if (!(value instanceof Node wanted)) {
            return value.source();
        }
        Node present = to.counterpart(wanted);
        if (present == null || isAnotherLambda(wanted, present)) {
            return done.containsKey(wanted) ? done.get(wanted) : create(wanted);
        }
        return standsAlone(wanted) ? present.source() : visit(wanted, present, isValue(wanted));
    }

    /** Returns a value of this run, or its replacement if a field inside it is to be copied. */
    private @Nullable Object keep(Value value) {
        Node wanted = value instanceof Node present && !standsAlone(present) ? from.counterpart(present) : null;
        return wanted == null ? value.source() : visit(wanted, (Node) value, false);
    }

    private Object visit(Node wanted, Node present, boolean whole) {
        if (isValue(wanted)) {
            return update(wanted, present, whole);
        }
        if (done.putIfAbsent(wanted, present.source()) == null) {
            done.put(wanted, update(wanted, present, whole));
        }
        return Objects.requireNonNull(done.get(wanted));
    }

    /** Changes an object in place if that can be done, and otherwise returns one to take its place. */
    private Object update(Node wanted, Node present, boolean whole) {
        Object object = present.source();
        if (wanted.shape.kind() == Shape.Kind.OPAQUE) {
            return fields.contains(wanted.home.name()) && !object.getClass().isHidden() ? wanted.source() : object;
        }
        List<@Nullable Object> parts = new ArrayList<>();
        if (CONTAINERS.contains(wanted.shape.kind())) {
            if (fields.contains(wanted.home.name())) {
                bringElements(wanted, parts, wanted.parts.length != present.parts.length);
            } else {
                Arrays.stream(present.parts).forEach(part -> parts.add(keep(part)));
            }
        } else {
            for (int i = 0; i < wanted.parts.length; i++) {
                try {
                    boolean chosen = whole || fields.contains(wanted.slot(i).name());
                    parts.add(chosen ? bring(wanted.parts[i]) : keep(present.parts[i]));
                } catch (Uncopyable e) {
                    parts.add(present.parts[i].source());
                }
            }
        }
        if (holdsAlready(present, parts) || present.shape.write(object, parts)) {
            return object;
        }
        return Objects.requireNonNullElse(present.shape.create(object.getClass(), parts), object);
    }

    /** @param shifted whether the elements may have changed places, so that each must be copied whole */
    private void bringElements(Node wanted, List<@Nullable Object> parts, boolean shifted) {
        int stride = wanted.shape.kind() == Shape.Kind.MAP ? 2 : 1;
        for (int i = 0; i < wanted.parts.length; i += stride) {
            List<@Nullable Object> entry = new ArrayList<>();
            try {
                for (Value part : Arrays.copyOfRange(wanted.parts, i, i + stride)) {
                    entry.add(bring(part));
                    if (shifted && part instanceof Node element && element.id == Value.hash(wanted.id, i)) {
                        copyWhole(element);
                    }
                }
                parts.addAll(entry);
            } catch (Uncopyable e) {
                // It is left out.
            }
        }
    }

    private void copyWhole(Node wanted) {
        Node present = to.counterpart(wanted);
        if (present != null && standsAlone(wanted) && copiedWhole.add(wanted)) {
            update(wanted, present, true);
        }
    }

    private Object create(Node wanted) throws Uncopyable {
        if (wanted.shape.kind() == Shape.Kind.OPAQUE) {
            return wanted.source();
        }
        Class<?> type = Heap.counterpart(wanted.source().getClass(), probe).orElseThrow(Uncopyable::new);
        if (wanted.source() instanceof Enum<?> constant) {
            return Arrays.stream((type.isEnum() ? type : type.getSuperclass()).getEnumConstants())
                    .filter(other -> ((Enum<?>) other).name().equals(constant.name()))
                    .findFirst()
                    .orElseThrow(Uncopyable::new);
        }
        List<@Nullable Object> parts = new ArrayList<>();
        if (!(wanted.shape instanceof FieldShape)) {
            bringElements(wanted, parts, false);
            if (wanted.shape.kind() == Shape.Kind.BOX && parts.isEmpty()) {
                throw new Uncopyable();
            }
            return remember(wanted, wanted.shape.create(type, parts));
        }
        Object blank = isValue(wanted) ? null : remember(wanted, FieldShape.blank(type));
        for (Value part : wanted.parts) {
            try {
                parts.add(bring(part));
            } catch (Uncopyable e) {
                parts.add(null);
            }
        }
        if (blank == null) {
            return remember(wanted, FieldShape.of(type).create(type, parts));
        }
        FieldShape.of(type).write(blank, parts);
        return blank;
    }

    private Object remember(Node wanted, @Nullable Object made) throws Uncopyable {
        if (made == null) {
            throw new Uncopyable();
        }
        done.put(wanted, made);
        return made;
    }

    /** Two lambdas can be told apart only within one class loader. */
    private static boolean isAnotherLambda(Node wanted, Node present) {
        Class<?> type = wanted.source().getClass();
        Class<?> other = present.source().getClass();
        return type.isHidden() && type != other && type.getClassLoader() == other.getClassLoader();
    }

    private static boolean holdsAlready(Node present, List<@Nullable Object> parts) {
        return present.parts.length == parts.size()
                && IntStream.range(0, parts.size())
                        .allMatch(i -> present.parts[i] instanceof Value.Plain plain
                                ? Objects.equals(plain.source(), parts.get(i))
                                : present.parts[i].source() == parts.get(i));
    }
}
