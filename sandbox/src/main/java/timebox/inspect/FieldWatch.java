package timebox.inspect;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.api.Pickup;
import timebox.inspect.trace.SourceLine;
import timebox.inspect.trace.TraceListener;

/**
 * Logs the changes of one field. A traced replay tells it what each of the author's lines may have written, and it
 * compares the field's value with the last that it knew. After each tick it compares again, so a change that no line of
 * the author's made is logged too.
 */
public final class FieldWatch implements TraceListener {
    /** How many values are compared in one tick. After that, a large value's changes count as one, by the last line. */
    private static final int MOST_COMPARED_A_TICK = 200_000;

    /** A larger value than this is not compared after every tick, unless a line has touched it. */
    private static final int POLLED_A_TICK = 2000;

    private static final int SMALL_VALUE = 64;
    private static final int MOST_CHANGES_OF_ALL_OBJECTS = 400_000;
    private static final int FEWEST_CHANGES_AN_OBJECT = 100;
    private static final int FEWEST_OBJECTS_TO_PRUNE = 500;

    private final FieldChoice choice;
    private final int mostChanges;
    private final List<String> stepsIntoValue;
    private final boolean isDeclared;
    private final String ownName;

    private final IdentityHashMap<Object, WatchedField> byHolder = new IdentityHashMap<>();
    private final Set<WatchedField> watched = new LinkedHashSet<>();
    private final IdentityHashMap<Object, List<WatchedField>> byPiece = new IdentityHashMap<>();
    private final Set<Object> searched = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<WatchedField> picked = new LinkedHashSet<>();
    private final Deque<FieldChange> allChanges = new ArrayDeque<>();

    private final Aliases aliases = new Aliases();

    private SceneObjects objects = SceneObjects.NONE;
    private int leg;
    private long tick;
    private FieldChange.When when = FieldChange.When.START;
    private int compared;
    private int pruneAt = FEWEST_OBJECTS_TO_PRUNE;
    private boolean hasLostChanges;
    private boolean isNarrowed;

    /** @param mostChanges how many changes to keep. The oldest go first */
    public FieldWatch(FieldChoice choice, int mostChanges) {
        this.choice = choice;
        this.mostChanges = mostChanges;
        stepsIntoValue = choice instanceof FieldChoice.One one
                ? one.steps().subList(one.stepsToField(), one.steps().size())
                : List.of();
        String name = choice.field().text();
        ownName = name.substring(name.lastIndexOf('.') + 1);
        isDeclared = choice.field().kind() == FieldName.Kind.FIELD && !name.matches("(Body|Fixture|Joint)\\.userData");
    }

    /** Returns the changes that were kept, oldest first. */
    public List<FieldChange> changes() {
        if (choice instanceof FieldChoice.All) {
            return List.copyOf(allChanges);
        }
        List<FieldChange> changes =
                picked.stream().flatMap(field -> field.changes.stream()).toList();
        return changes.subList(Math.max(0, changes.size() - mostChanges), changes.size());
    }

    /** Returns whether there were older changes than those kept. */
    public boolean hasLostChanges() {
        return hasLostChanges
                || picked.stream().anyMatch(field -> field.hasLostChanges)
                || picked.stream().mapToInt(field -> field.changes.size()).sum() > mostChanges;
    }

    // What the replay does.

    public void setObjects(SceneObjects ofTheRun) {
        objects = ofTheRun;
    }

    /** Hears that a start, a load or a tick begins. */
    public void begin(int legNumber, long tickNumber, FieldChange.When doing) {
        leg = legNumber;
        tick = tickNumber;
        when = doing;
        compared = 0;
    }

    /** Hears that it has ended, and looks for changes that no line has reported. */
    public void end() {
        if (when != FieldChange.When.PLAY || !isDeclared || watched.size() > pruneAt) {
            findAll(true);
        }
        for (WatchedField field : watched) {
            if (field.unchecked != null) {
                compare(field, field.unchecked, false);
            } else if (field.cost() <= SMALL_VALUE
                    || (compared < MOST_COMPARED_A_TICK / 10 && tick % (1 + field.cost() / POLLED_A_TICK) == 0)) {
                compare(field, aliases.lineThatBound(field.pieces), false);
            }
            logFirstValue(field);
        }
        searched.clear();
    }

    /** Looks for the field among all the scene's objects. A lambda's variables can be found in no other way. */
    public void findAll() {
        findAll(false);
    }

    /**
     * Adds the object that the chosen path leads to now to those whose changes are wanted.
     *
     * @param last whether no other will be picked, so that the rest need not be watched any longer
     */
    public void pick(boolean last) {
        if (choice instanceof FieldChoice.One one) {
            objects.find(one.steps().subList(0, one.stepsToField()))
                    .filter(node -> node.location().name().equals(choice.field()))
                    .ifPresent(node -> picked.add(meet(node, SourceLine.UNKNOWN)));
            if (last) {
                List.copyOf(watched).stream()
                        .filter(field -> !picked.contains(field))
                        .forEach(this::forget);
                isNarrowed = true;
            }
        }
    }

    // What the author's lines do.

    @Override
    public void made(Object object, SourceLine line) {
        FieldNode node = byHolder.containsKey(object) ? null : nodeIn(object);
        if (node != null) {
            meet(node, line);
        }
    }

    @Override
    public void assigned(Object holder, String fieldName, SourceLine line) {
        if (!byPiece.isEmpty()) {
            check(byPiece.get(holder), line);
        }
        if (when == FieldChange.When.LOAD && ObjectKind.of(holder.getClass()) == ObjectKind.OBJECT) {
            // Typed restore code is handed objects that were filled by reflection.
            FirstParts.fieldsOf(holder).stream()
                    .filter(field -> field.getName().equals(fieldName))
                    .flatMap(field -> Stream.ofNullable(FieldLayout.get(field, holder)))
                    .forEach(value -> search(value, line));
        }
        if (!isDeclared || !fieldName.equals(ownName)) {
            return;
        }
        WatchedField field = byHolder.get(holder instanceof Class<?> type ? declarerOf(type) : holder);
        if (field != null) {
            compare(field, line, true);
            return;
        }
        FieldNode node = holder instanceof Class<?> type ? staticIn(declarerOf(type)) : nodeIn(holder);
        if (node != null) {
            logFirstValue(meet(node, line));
        }
    }

    @Override
    public void touched(Object object, SourceLine line) {
        check(byPiece.get(object), line);
        aliases.behind(object).forEach(changed -> check(byPiece.get(changed), line));
        WatchedField own = object instanceof Pickup ? byHolder.get(object) : null;
        if (own != null) {
            check(List.of(own), line); // A pickup's fields are written by the API's code, which is not traced.
        }
        if (when == FieldChange.When.LOAD) {
            search(object, line);
        }
    }

    @Override
    public void bound(Object object, SourceLine line) {
        aliases.bound(object, line);
    }

    @Override
    public void derived(Object result, Object source) {
        if (byPiece.containsKey(source) || aliases.isView(source)) {
            aliases.derived(result, source);
        }
    }

    @Override
    public void received(Object object, SourceLine line) {
        search(object, line);
    }

    private void check(@Nullable List<WatchedField> fields, SourceLine line) {
        for (WatchedField field : fields == null ? List.<WatchedField>of() : List.copyOf(fields)) {
            if (field.cost() <= SMALL_VALUE || compared < MOST_COMPARED_A_TICK) {
                compare(field, line, false);
            } else {
                field.unchecked = line;
            }
        }
    }

    /** In a load every assignment is logged, even of the value that was there: it shows that the field was restored. */
    private void compare(WatchedField field, SourceLine line, boolean assigned) {
        DeepValue before = field.value;
        Object now = read(field);
        boolean same = before != null && field.value != null && before.equalsValue(field.value);
        if (!same || (assigned && when == FieldChange.When.LOAD && stepsIntoValue.isEmpty())) {
            field.firstValue = null;
            log(field, new FieldChange(leg, tick, when, objects.text.of(now), line));
        }
    }

    private @Nullable Object read(WatchedField field) {
        unindex(field);
        Object now = field.read(objects, stepsIntoValue);
        field.unchecked = null;
        field.pieces.forEach(piece ->
                byPiece.computeIfAbsent(piece, unused -> new ArrayList<>(1)).add(field));
        compared += field.cost();
        return now;
    }

    /**
     * Returns the watched field for a node. If it is a new one, its first value is logged unless that is the default.
     */
    private WatchedField meet(FieldNode node, SourceLine line) {
        WatchedField field = byHolder.get(node.holder());
        if (field != null) {
            field.node = node;
            return field;
        }
        field = new WatchedField(node);
        if (!isNarrowed) {
            byHolder.put(node.holder(), field);
            watched.add(field);
            Object first = read(field);
            FieldChange change = new FieldChange(leg, tick, when, objects.text.of(first), line);
            if (!isDefault(first)) {
                log(field, change);
            } else if (when == FieldChange.When.LOAD) {
                field.firstValue = change;
            }
        }
        return field;
    }

    private static boolean isDefault(@Nullable Object value) {
        return value == null
                || List.of(0, 0L, 0f, 0d, false, (short) 0, (byte) 0, '\0').stream()
                        .anyMatch(zero -> zero.equals(value));
    }

    private void logFirstValue(WatchedField field) {
        if (field.firstValue != null) {
            log(field, field.firstValue);
            field.firstValue = null;
        }
    }

    private void log(WatchedField field, FieldChange change) {
        boolean all = choice instanceof FieldChoice.All;
        Deque<FieldChange> changes = all ? allChanges : field.changes;
        int most = all
                ? mostChanges
                : Math.min(
                        mostChanges,
                        Math.max(FEWEST_CHANGES_AN_OBJECT, MOST_CHANGES_OF_ALL_OBJECTS / (1 + watched.size())));
        changes.add(change);
        while (changes.size() > most) {
            changes.remove();
            field.hasLostChanges = true;
            hasLostChanges |= all;
        }
    }

    /** @param prune whether to stop watching the objects that the scene holds no more */
    private void findAll(boolean prune) {
        FieldWalk walk = new FieldWalk(objects, isDeclared ? FieldTable.Limits.IN_FULL : FieldTable.Limits.ON_SCREEN);
        Set<WatchedField> held = Collections.newSetFromMap(new IdentityHashMap<>());
        for (FieldWalk.Visit visit : walk.all) {
            if (visit.node.kind() == FieldRow.Kind.FIELD
                    && visit.node.location().name().equals(choice.field())) {
                held.add(meet(visit.node, lineOf(visit.node)));
            }
        }
        if (prune) {
            if (walk.isComplete || watched.size() > FieldTable.Limits.IN_FULL.elements()) {
                List.copyOf(watched).stream()
                        .filter(field -> !held.contains(field))
                        .forEach(this::forget);
            }
            pruneAt = 2 * watched.size() + FEWEST_OBJECTS_TO_PRUNE;
        }
    }

    /** Returns the line on which a callback captured a variable. Its name ends with that line. */
    private static SourceLine lineOf(FieldNode node) {
        String[] place = node.location().place().split("^at |:", -1);
        return node.location().name().kind() == FieldName.Kind.CAPTURED
                        && place.length == 3
                        && place[2].matches("\\d{1,9}")
                ? new SourceLine(
                        node.holder().getClass().getNestHost().getName(), "", place[1], Integer.parseInt(place[2]))
                : SourceLine.UNKNOWN;
    }

    /** Looks for the field in all that an object leads to. Each object is searched once in a tick or a load. */
    private void search(Object start, SourceLine line) {
        Queue<Object> waiting = new ArrayDeque<>(List.of(start));
        for (Object next = waiting.poll(); next != null && isDeclared; next = waiting.poll()) {
            if (objects.reader.kindOf(next) == ObjectKind.LEAF
                    || searched.size() > FieldTable.Limits.IN_FULL.rows()
                    || !searched.add(next)) {
                continue;
            }
            FieldNode node = nodeIn(next);
            if (node != null) {
                check(List.of(meet(node, line)), line);
            }
            objects.reader.partsOf(next, FieldTable.Limits.IN_FULL.elements()).stream()
                    .filter(part -> objects.reader.kindOf(part) != ObjectKind.LEAF)
                    .forEach(waiting::add);
        }
    }

    private void forget(WatchedField field) {
        unindex(field);
        field.pieces = List.of();
        byHolder.remove(field.node.holder());
        watched.remove(field);
    }

    private void unindex(WatchedField field) {
        for (Object piece : field.pieces) {
            byPiece.computeIfPresent(
                    piece, (unused, fields) -> fields.remove(field) && fields.isEmpty() ? null : fields);
        }
    }

    private @Nullable FieldNode nodeIn(Object object) {
        return isDeclared && !isNarrowed && ObjectKind.of(object.getClass()) == ObjectKind.OBJECT
                ? objects.fieldOf(object, choice.field())
                : null;
    }

    /** Returns the class that declares the static field. A line may name it through a subclass. */
    private Class<?> declarerOf(Class<?> named) {
        for (Class<?> type = named; type != null && !FieldLayout.isJdkClass(type); type = type.getSuperclass()) {
            for (Field field : FieldLayout.staticsOf(type)) {
                if (field.getName().equals(ownName)) {
                    return type;
                }
            }
        }
        return named;
    }

    private @Nullable FieldNode staticIn(Class<?> type) {
        return FieldLayout.staticsOf(type).stream()
                .filter(field ->
                        field.getName().equals(ownName) && FieldName.of(field).equals(choice.field()))
                .findFirst()
                .map(SceneObjects::staticField)
                .orElse(null);
    }
}
