package timebox.inspect;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import timebox.api.Entity;
import timebox.api.Pickup;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.api.TypedState;
import timebox.author.AuthorCode;
import timebox.engine.Probe;

/** A scene's own objects in a live run, seen as a tree whose branches are read only when they are asked for. */
public final class SceneObjects {
    private static final Pattern INDEX = Pattern.compile("\\[\\d{1,9}]");
    private static final int MOST_SEARCHED = 10_000; // elements of one collection
    private static final int MOST_WRAPPERS = 3;
    private static final Object STATICS = new Object();
    private static final Object USER_DATA = new Object();

    private static final ClassValue<List<FieldName>> NAMES = new ClassValue<>() {
        @Override
        protected List<FieldName> computeValue(Class<?> type) {
            return FieldLayout.of(type).fields().stream().map(FieldName::of).toList();
        }
    };

    private static final ClassValue<Map<Field, FieldName>> STATIC_NAMES = new ClassValue<>() {
        @Override
        protected Map<Field, FieldName> computeValue(Class<?> type) {
            return FieldLayout.staticsOf(type).stream().collect(Collectors.toMap(field -> field, FieldName::of));
        }
    };

    /** For the time before a run has been made. */
    public static final SceneObjects NONE = new SceneObjects(null, List::of);

    final FirstParts reader;
    final FieldText text;
    private final @Nullable Probe probe;
    private final Supplier<List<Class<?>>> classes;

    /**
     * @param probe null while the scene's constructor runs
     * @param classes those whose static fields are read. Each must have been initialised, or reading would do that
     */
    public SceneObjects(@Nullable Probe probe, Supplier<List<Class<?>>> classes) {
        this.probe = probe;
        this.classes = classes;
        reader = new FirstParts(probe);
        text = new FieldText(reader);
    }

    /** Returns the number at the end of a path, if there is one there. */
    public OptionalDouble number(FieldChoice.One choice) {
        Object value = find(choice.steps()).map(FieldNode::value).orElse(null);
        return value instanceof Number number && isNumber(value)
                ? OptionalDouble.of(number.doubleValue())
                : OptionalDouble.empty();
    }

    /** Returns whether one of the classes declares a field of this name, though no object may have it now. */
    public boolean declares(String name) {
        try {
            return classes.get().stream()
                    .flatMap(type -> List.of(type.getDeclaredFields()).stream())
                    .anyMatch(field -> FieldName.of(field).text().equals(name));
        } catch (LinkageError unusable) {
            return false;
        }
    }

    static boolean isNumber(@Nullable Object value) {
        return value instanceof Number && FieldLayout.isJdkClass(value.getClass());
    }

    Optional<FieldNode> find(List<String> steps) {
        Optional<FieldNode> node = roots().stream()
                .filter(root -> root.step().equals(steps.get(0)))
                .findFirst();
        for (String step : steps.subList(1, steps.size())) {
            node = node.flatMap(parent -> child(parent, parent.value(), step));
        }
        return node;
    }

    /** Returns one part of the value that a node holds. An element of an array or a list is found with no search. */
    Optional<FieldNode> child(FieldNode parent, @Nullable Object value, String step) {
        if (value != null
                && (value.getClass().isArray() || value.getClass() == ArrayList.class)
                && INDEX.matcher(step).matches()) {
            int index = Integer.parseInt(step.substring(1, step.length() - 1));
            return index >= FirstParts.sizeOf(value)
                    ? Optional.empty()
                    : Optional.of(element(
                            parent,
                            value,
                            step,
                            value instanceof List<?> list ? list.get(index) : Array.get(value, index)));
        }
        return children(parent, value, MOST_SEARCHED).stream()
                .filter(child -> child.step().equals(step))
                .findFirst();
    }

    /** Returns the places that reading starts from, in the order in which they are shown. */
    List<FieldNode> roots() {
        List<FieldNode> roots = new ArrayList<>();
        if (probe == null) {
            return roots;
        }
        probe.machines()
                .forEach((machine, states) -> states.forEach((name, state) -> addRoot(
                        roots,
                        machine.name() + "/" + name,
                        machine.name() + ": " + name,
                        named(
                                "state " + machine.name() + " " + name,
                                new FieldOwner(machine.name(), name, machine.getSaveId())),
                        state)));
        List<FieldNode> pickups = new ArrayList<>();
        probe.participants().forEach((id, participant) -> {
            if (!(participant instanceof StateMachine)) {
                addRoot(
                        participant.getClass() == Pickup.class ? pickups : roots,
                        "participant/" + id,
                        id,
                        named("participant " + id, new FieldOwner("", "", id)),
                        participant);
            }
        });
        FieldLocation scene = named("the scene", FieldOwner.NONE);
        addRoot(roots, "scene", "The scene", scene, probe.plugin());
        roots.add(heading("static", "Static fields", scene, STATICS));
        for (Root callback : Root.callbacksOf(probe)) {
            String key = callback.key().endsWith("#1")
                    ? StringUtils.substringBeforeLast(callback.key(), "#")
                    : callback.key();
            if (callback.value() != null) {
                addRoot(roots, "callback/" + key, key, callback.location(), callback.value());
            }
        }
        roots.add(heading("userData", "User data", scene, USER_DATA));
        roots.addAll(pickups);
        return withDistinctSteps(roots);
    }

    /** Returns the parts of the value that a node holds: all its fields, or at most so many elements. */
    List<FieldNode> children(FieldNode parent, @Nullable Object value, int most) {
        if (value == STATICS) {
            return withDistinctSteps(statics());
        }
        if (value == USER_DATA && probe != null) {
            return Root.userDataOf(probe.stage(), Set.of()).stream()
                    .limit(most)
                    .map(root -> new FieldNode(
                            FieldRow.Kind.FIELD,
                            "/" + root.key(),
                            root.key(),
                            root.location(),
                            root.key().intern(),
                            null,
                            root.value(),
                            false))
                    .toList();
        }
        if (value == null) {
            return List.of();
        }
        ObjectKind kind = reader.kindOf(value);
        return switch (kind) {
            case LEAF -> List.of();
            case OBJECT, LAMBDA, STRUCT -> withDistinctSteps(fields(parent.location(), value, kind));
            case SEQUENCE, BOX -> elements(parent, value, most);
            case MAP -> withDistinctSteps(entries(parent, value, most));
        };
    }

    /** Returns a field of one of the scene's objects, wherever that is held, or null if it has none of this name. */
    @Nullable
    FieldNode fieldOf(Object object, FieldName name) {
        if (!namesIn(object.getClass()).contains(name)) {
            return null;
        }
        return fields(named("the scene", FieldOwner.NONE), object, ObjectKind.OBJECT).stream()
                .filter(node -> node.location().name().equals(name))
                .findFirst()
                .orElse(null);
    }

    private static List<FieldName> namesIn(Class<?> type) {
        return NAMES.get(type);
    }

    static FieldNode staticField(Field field) {
        FieldName name = Objects.requireNonNull(
                STATIC_NAMES.get(field.getDeclaringClass()).get(field));
        return new FieldNode(
                FieldRow.Kind.FIELD,
                "/" + name,
                name.text(),
                new FieldLocation(name, "in " + name, name, FieldOwner.NONE),
                field.getDeclaringClass(),
                field,
                FieldLayout.get(field, null),
                field.isEnumConstant());
    }

    /** Returns the static fields, without the constants. */
    private List<FieldNode> statics() {
        List<FieldNode> nodes = new ArrayList<>();
        for (Class<?> type : classes.get()) {
            try {
                for (Field field : FieldLayout.staticsOf(type)) {
                    FieldNode node = staticField(field);
                    Object value = node.value();
                    boolean plain = value == null
                            || Value.Plain.covers(value)
                            || (reader.kindOf(value) == ObjectKind.LEAF && value instanceof Enum<?>);
                    if (!plain || !Modifier.isFinal(field.getModifiers())) {
                        nodes.add(node);
                    }
                }
            } catch (LinkageError unusable) {
                // A class whose fields have missing types holds nothing that can be read.
            }
        }
        return nodes;
    }

    private static List<FieldNode> fields(FieldLocation outer, Object object, ObjectKind kind) {
        List<FieldNode> nodes = new ArrayList<>();
        Map<Class<?>, Integer> captured = new HashMap<>();
        List<Field> fields = FirstParts.fieldsOf(object);
        for (int i = 0; i < fields.size(); i++) {
            Field field = fields.get(i);
            if (isBookkeeping(field)) {
                continue;
            }
            String label = field.getName().startsWith("val$") ? field.getName().substring(4) : field.getName();
            FieldLocation location = outer;
            if (kind == ObjectKind.OBJECT) {
                location = outer.inner(namesIn(object.getClass()).get(i));
            } else if (kind == ObjectKind.LAMBDA) {
                int count = captured.merge(field.getType(), 1, Integer::sum);
                location = outer.captured(field.getType(), count);
                label = field.getType().getSimpleName() + (count > 1 ? " #" + count : "");
            }
            nodes.add(new FieldNode(
                    kind == ObjectKind.STRUCT ? FieldRow.Kind.ELEMENT : FieldRow.Kind.FIELD,
                    "." + label,
                    kind == ObjectKind.LAMBDA ? "captured " + label : label,
                    location,
                    object,
                    field,
                    FieldLayout.get(field, object),
                    kind == ObjectKind.LAMBDA || field.isSynthetic() || field.getDeclaringClass() == State.class));
        }
        return nodes;
    }

    /**
     * Returns whether a field is the API's own, and says only what its object is: a state's type, or a pickup's ids.
     */
    private static boolean isBookkeeping(Field field) {
        Class<?> owner = field.getDeclaringClass();
        return owner == TypedState.class
                || (owner == Pickup.class && (field.getType() == Entity.class || field.getType() == String.class));
    }

    private List<FieldNode> elements(FieldNode parent, Object sequence, int most) {
        List<FieldNode> nodes = new ArrayList<>();
        for (Object part : text.orderedParts(sequence, most)) {
            nodes.add(element(parent, sequence, "[" + nodes.size() + "]", part));
        }
        return nodes;
    }

    private List<FieldNode> entries(FieldNode parent, Object map, int most) {
        List<FieldNode> nodes = new ArrayList<>();
        List<@Nullable Object> parts = text.orderedParts(map, most);
        for (int i = 0; i + 1 < parts.size(); i += 2) {
            Object key = parts.get(i);
            if (reader.kindOf(key) == ObjectKind.OBJECT && !(key instanceof Enum<?> || key instanceof Pickup)) {
                nodes.add(element(parent, map, "[key " + i / 2 + "]", key));
                nodes.add(element(parent, map, "[value " + i / 2 + "]", parts.get(i + 1)));
            } else {
                nodes.add(element(parent, map, "[" + text.of(key) + "]", parts.get(i + 1)));
            }
        }
        return nodes;
    }

    private static FieldNode element(FieldNode parent, Object holder, String step, @Nullable Object value) {
        return new FieldNode(FieldRow.Kind.ELEMENT, step, step, parent.location(), holder, null, value, false);
    }

    /** Adds the scene's objects that the engine holds in one place, taking them out of the engine's own wrappers. */
    private static void addRoot(List<FieldNode> roots, String step, String label, FieldLocation location, Object held) {
        List<Object> unwrapped = new ArrayList<>();
        unwrap(held, MOST_WRAPPERS, unwrapped);
        unwrapped.forEach(object -> roots.add(heading(step, label, location, object)));
    }

    private static void unwrap(Object object, int depth, List<Object> found) {
        Class<?> type = object.getClass();
        if (AuthorCode.owns(type) || object instanceof Pickup) {
            found.add(object);
        } else if (AuthorCode.isInternal(type)
                && (depth == MOST_WRAPPERS || (depth > 0 && (type.isRecord() || type.isHidden())))) {
            for (Object part : FieldLayout.of(type).parts(object)) {
                if (part != null) {
                    unwrap(part, depth - 1, found);
                }
            }
        }
    }

    /** A record has no fields that go by their own names, so it is one value. */
    private static FieldNode heading(String step, String label, FieldLocation location, Object object) {
        FieldRow.Kind kind = object.getClass().isRecord() ? FieldRow.Kind.FIELD : FieldRow.Kind.HEADING;
        return new FieldNode(kind, step, label, location, object, null, object, false);
    }

    private static FieldLocation named(String name, FieldOwner owner) {
        return FieldLocation.of(new FieldName(FieldName.Kind.WHOLE_OBJECT, name), owner);
    }

    private static List<FieldNode> withDistinctSteps(List<FieldNode> nodes) {
        Map<String, Integer> seen = new HashMap<>();
        nodes.replaceAll(node -> {
            int count = seen.merge(node.step(), 1, Integer::sum);
            return count == 1 ? node : node.withStep(node.step() + "#" + count);
        });
        return nodes;
    }
}
