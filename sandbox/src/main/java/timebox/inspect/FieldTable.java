package timebox.inspect;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a scene's own objects held at one moment, as rows of text. It keeps none of them, so any thread may read it. */
public final class FieldTable {
    public static final FieldTable EMPTY = new FieldTable(List.of(), true);

    /**
     * How much is read.
     *
     * @param rows about how many rows there are at most
     * @param elements the most elements that are listed of one collection
     */
    public record Limits(int rows, int elements) {
        /** For a table that is read at every tick. */
        public static final Limits ON_SCREEN = new Limits(5000, 1000);

        /** For a table that is read once. */
        public static final Limits IN_FULL = new Limits(100_000, 10_000);
    }

    private final List<FieldRow> rows;
    private final boolean isComplete;

    private FieldTable(List<FieldRow> rows, boolean isComplete) {
        this.rows = rows;
        this.isComplete = isComplete;
    }

    /** Reads a table. To save memory it shares the rows that have not changed since an earlier one. */
    public static FieldTable read(SceneObjects objects, Limits limits, FieldTable earlier) {
        FieldWalk walk = new FieldWalk(objects, limits);
        List<FieldRow> rows = new ArrayList<>();
        walk.roots.forEach(root -> addRows(root, objects, rows));
        Map<String, FieldRow> known = earlier.byPath();
        rows.replaceAll(row -> {
            FieldRow old = known.get(row.path());
            return old != null && old.equals(row) ? old : row;
        });
        return rows.equals(earlier.rows) && walk.isComplete == earlier.isComplete
                ? earlier
                : new FieldTable(List.copyOf(rows), walk.isComplete);
    }

    /** Returns the rows from top to bottom. The rows inside a row follow it, and are deeper. */
    public List<FieldRow> rows() {
        return rows;
    }

    /** Returns whether the limits left nothing out. */
    public boolean isComplete() {
        return isComplete;
    }

    /** Makes an index of the rows. */
    public Map<String, FieldRow> byPath() {
        Map<String, FieldRow> index = new HashMap<>();
        rows.forEach(row -> index.put(row.path(), row));
        return index;
    }

    /** Returns the choice of the row with this path, unless there is none or it is a heading. */
    public Optional<FieldChoice.One> choose(String path) {
        List<FieldRow> chain = new ArrayList<>();
        for (int i = rows.size() - 1; i >= 0; i--) {
            FieldRow row = rows.get(i);
            if (chain.isEmpty()
                    ? row.path().equals(path)
                    : row.depth() < chain.get(chain.size() - 1).depth()) {
                chain.add(row);
            }
        }
        if (chain.isEmpty() || chain.get(0).kind() == FieldRow.Kind.HEADING) {
            return Optional.empty();
        }
        FieldName field = chain.get(0).field();
        Collections.reverse(chain);
        List<String> steps = new ArrayList<>();
        int stepsToField = 0;
        int start = 0;
        for (FieldRow row : chain) {
            steps.add(row.path().substring(start));
            start = row.path().length();
            stepsToField = row.kind() == FieldRow.Kind.ELEMENT ? stepsToField : steps.size();
        }
        return Optional.of(new FieldChoice.One(field, List.copyOf(steps), stepsToField));
    }

    private static void addRows(FieldWalk.Visit visit, SceneObjects objects, List<FieldRow> rows) {
        FieldNode node = visit.node;
        Object value = node.value();
        if (node.isIncidental()
                && (value == null || !visit.sameAs.isEmpty() || objects.reader.handleOf(value) != null)) {
            return;
        }
        boolean heading = node.kind() == FieldRow.Kind.HEADING;
        int before = rows.size();
        rows.add(new FieldRow(
                node.kind(),
                visit.path,
                node.label(),
                visit.depth,
                node.location().name(),
                heading ? typeOf(value) : objects.text.of(value),
                SceneObjects.isNumber(value),
                isFixed(node, objects),
                visit.children.isEmpty() && value != null && objects.reader.kindOf(value) == ObjectKind.OBJECT
                        ? visit.sameAs
                        : ""));
        visit.children.forEach(child -> addRows(child, objects, rows));
        if (heading && rows.size() == before + 1) {
            rows.remove(before);
        }
    }

    private static boolean isFixed(FieldNode node, SceneObjects objects) {
        Object value = node.value();
        return node.kind() == FieldRow.Kind.FIELD
                && node.field() != null
                && Modifier.isFinal(node.field().getModifiers())
                && (value == null
                        || Value.Plain.covers(value)
                        || value.getClass().isHidden()
                        || objects.reader.handleOf(value) != null);
    }

    private static String typeOf(@Nullable Object held) {
        return held == null || ObjectKind.of(held.getClass()) != ObjectKind.OBJECT
                ? ""
                : FieldText.nameOf(held.getClass());
    }
}
