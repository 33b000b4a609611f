package timebox.inspect;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import timebox.author.AuthorCode;
import timebox.inspect.trace.TraceListener;

/**
 * Notes the fields that a scene's save code reads. {@code Json.write} reads by reflection, which is not traced, so a
 * field also counts if its holder was saved and the data has a key of its name.
 */
public final class SaveReads implements TraceListener {
    private static final int LONGEST = 200; // characters
    private static final Pattern KEY = Pattern.compile("\"(\\w+)\"\\s*:\\s*(\"[^\"]{0,200}\"|[\\w.+-]+)?");

    /** A participant's data, with the plain value under each key that it has just once. */
    private record Data(String text, Map<String, String> byKey) {
        static Data of(String data) {
            Map<String, String> byKey = new HashMap<>();
            KEY.matcher(data)
                    .results()
                    .forEach(key -> byKey.merge(
                            key.group(1), Objects.requireNonNullElse(key.group(2), ""), (one, other) -> ""));
            return new Data(data.substring(0, Math.min(data.length(), LONGEST)).replaceAll("\\s+", " "), byKey);
        }

        String partFor(String field) {
            String part = byKey.getOrDefault(field, "");
            return part.isEmpty() ? text : part;
        }
    }

    private final FieldWalk walk;
    private final SceneObjects objects;
    private final IdentityHashMap<Object, Data> owners = new IdentityHashMap<>();
    private final IdentityHashMap<Object, Map<String, Data>> reads = new IdentityHashMap<>();
    private Data data = Data.of("");

    /** Make it before the save code runs, since that may change the scene. */
    public SaveReads(SceneObjects objects) {
        this.objects = objects;
        walk = new FieldWalk(objects, FieldTable.Limits.ON_SCREEN);
    }

    /** Hears that the reads from here on are those of a state or a participant, which saves this data. */
    public void beginParticipant(Object owner, String saved) {
        data = Data.of(saved);
        owners.put(owner, data);
        if (AuthorCode.isInternal(owner.getClass())) {
            // A typed participant's save code may return a variable that it has captured, which no line reads.
            FieldLayout.of(owner.getClass()).parts(owner).stream()
                    .filter(part -> objects.reader.kindOf(part) == ObjectKind.LAMBDA)
                    .flatMap(lambda -> objects.reader.partsOf(lambda, 1).stream())
                    .filter(captured -> objects.reader.kindOf(captured) == ObjectKind.OBJECT)
                    .forEach(captured -> owners.putIfAbsent(captured, data));
        }
    }

    @Override
    public void read(Object holder, String field) {
        if (!data.text().isEmpty()) {
            reads.computeIfAbsent(holder, unused -> new HashMap<>()).putIfAbsent(field, data);
        }
    }

    /** Returns what the save holds of each row that reached it, and "" for each that the scene need not save. */
    public Map<String, String> byPath() {
        Map<String, String> found = new HashMap<>();
        walk.roots.forEach(root -> add(root, null, found));
        return found;
    }

    private void add(FieldWalk.Visit visit, @Nullable Data ofParent, Map<String, String> found) {
        FieldNode node = visit.node;
        Field field = node.field();
        Data own = ofParent;
        if (visit.depth == 0) {
            own = owners.get(node.holder());
            found.put(visit.path, own == null ? "" : own.text());
        } else if (field == null
                || node.kind() == FieldRow.Kind.ELEMENT
                || !AuthorCode.owns(field.getDeclaringClass())) {
            found.put(visit.path, "");
        } else {
            own = reads.getOrDefault(node.holder(), Map.of()).get(field.getName());
            if (own == null && ofParent != null && ofParent.byKey().containsKey(field.getName())) {
                own = ofParent;
            }
            if (own != null) {
                found.put(visit.path, own.partFor(field.getName()));
            } else if (Modifier.isFinal(field.getModifiers())
                    && !objects.reader.kindOf(node.value()).isPartOfItsHolder()) {
                found.put(visit.path, "");
            }
        }
        Data held = node.value() == null ? null : owners.get(node.value());
        for (FieldWalk.Visit child : visit.children) {
            add(child, held != null ? held : own, found);
        }
    }
}
