package timebox.ui.fields;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import timebox.inspect.FieldRow;
import timebox.inspect.FieldTable;
import timebox.session.FieldsView;

/** Works out the lines of the Fields panel: which rows are in view, what each column says, and what is marked. */
public final class FieldLines {
    static final String NOT_SAVED = "not saved";
    private static final String ABSENT = "absent";
    private static final int MOST_OPEN_PARTS = 12;

    enum Column {
        NAME("Field"),
        VALUE("Value"),
        GHOST("Ghost"),
        BEFORE("Before save"),
        SAVED("In the save"),
        AFTER("After load"),
        PLOT("");

        final String title;

        Column(String title) {
            this.title = title;
        }
    }

    public enum Fold {
        NO_PARTS,
        OPEN,
        CLOSED
    }

    /**
     * One line.
     *
     * @param changed whether it, or something in it while it is closed, differs from the frame or the step before
     * @param differs likewise, but from the other take or from before the save
     * @param other its value there
     */
    public record Line(FieldRow row, Fold fold, boolean changed, boolean differs, String other, String saved) {}

    /** The rows that the user has opened or closed, by path. */
    private final Map<String, Boolean> opened = new HashMap<>();

    private boolean withFixed;

    /** Chooses whether to list the final fields that cannot change. One that differs is listed either way. */
    void setWithFixed(boolean on) {
        withFixed = on;
    }

    void toggle(Line line) {
        opened.put(line.row().path(), line.fold() == Fold.CLOSED);
    }

    static List<Column> columnsOf(FieldsView view) {
        if (view.load() == null) {
            return view.ghost() == null
                    ? List.of(Column.NAME, Column.VALUE, Column.PLOT)
                    : List.of(Column.NAME, Column.VALUE, Column.GHOST, Column.PLOT);
        }
        return view.load().before() == null
                ? List.of(Column.NAME, Column.SAVED, Column.AFTER, Column.PLOT)
                : List.of(Column.NAME, Column.BEFORE, Column.SAVED, Column.AFTER, Column.PLOT);
    }

    public List<Line> of(FieldsView view) {
        FieldsView.AtLoad load = view.load();
        FieldTable compared = load == null ? view.ghost() : load.before();
        Map<String, FieldRow> other = compared == null ? Map.of() : compared.byPath();
        Map<String, FieldRow> earlier = view.earlier().byPath();
        List<FieldRow> rows = view.table().rows();
        Predicate<FieldRow> changed = row -> differsIn(earlier, row);
        Predicate<FieldRow> differs = row -> compared != null && differsIn(other, row);

        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < rows.size(); ) {
            FieldRow row = rows.get(i);
            int end = i + 1;
            while (end < rows.size() && rows.get(end).depth() > row.depth()) {
                end++;
            }
            List<FieldRow> parts = rows.subList(i + 1, end);
            if (!withFixed && rows.subList(i, end).stream().allMatch(part -> isFixed(part) && !differs.test(part))) {
                i = end;
                continue;
            }
            boolean open = !parts.isEmpty() && opened.getOrDefault(row.path(), opensByItself(row, parts));
            List<FieldRow> covered = rows.subList(i, open ? i + 1 : end);
            FieldRow there = other.get(row.path());
            lines.add(new Line(
                    row,
                    parts.isEmpty() ? Fold.NO_PARTS : open ? Fold.OPEN : Fold.CLOSED,
                    covered.stream().anyMatch(changed),
                    covered.stream().anyMatch(differs),
                    there == null ? ABSENT : there.value(),
                    load == null
                            ? ""
                            : load.inSave()
                                    .getOrDefault(row.path(), there == null && compared != null ? "" : NOT_SAVED)));
            i += covered.size();
        }
        return lines;
    }

    /** A value's text shows its plain parts already, so only a row that leads to a few fields opens by itself. */
    private static boolean opensByItself(FieldRow row, List<FieldRow> parts) {
        if (row.kind() == FieldRow.Kind.HEADING) {
            return !row.value().equals("Pickup");
        }
        return row.depth() <= 2
                && parts.stream().anyMatch(part -> part.kind() == FieldRow.Kind.FIELD)
                && parts.stream()
                                .filter(part -> part.depth() == row.depth() + 1)
                                .count()
                        <= MOST_OPEN_PARTS;
    }

    private static boolean isFixed(FieldRow row) {
        return row.isFixed() || row.kind() == FieldRow.Kind.HEADING;
    }

    private static boolean differsIn(Map<String, FieldRow> other, FieldRow row) {
        FieldRow there = other.get(row.path());
        return row.kind() != FieldRow.Kind.HEADING
                && (there == null || !there.value().equals(row.value()));
    }
}
