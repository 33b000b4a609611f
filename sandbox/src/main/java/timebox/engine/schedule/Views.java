package timebox.engine.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import timebox.frame.EditedList;
import timebox.frame.EditedList.Edit;
import timebox.frame.EditedList.Kind;

/**
 * Keeps one of the inspector's lists up to date, such as that of the machines. The journal asks for the list at every
 * event, so only what has been reported as changed is looked at again.
 *
 * @param <S> the engine's object, such as a machine
 * @param <V> what the inspector shows of it
 */
public final class Views<S, V> {
    private final class Row {
        final S source;
        final long order;
        V view;

        Row(S source, long order) {
            this.source = source;
            this.order = order;
            view = viewer.apply(source);
        }

        /** Looks at the source again, and returns whether its view has changed. */
        boolean refresh() {
            V now = viewer.apply(source);
            boolean differs = !now.equals(view);
            view = differs ? now : view;
            return differs;
        }
    }

    private final Function<S, V> viewer;
    private final Comparator<Row> byOrder = Comparator.comparingLong(row -> row.order);
    private final List<Row> rows = new ArrayList<>();
    private final IdentityHashMap<S, Row> bySource = new IdentityHashMap<>();
    private final Set<Row> changed = new LinkedHashSet<>();
    private List<V> list = List.of();

    public Views(Function<S, V> viewer) {
        this.viewer = viewer;
    }

    /** Adds an object at the end. */
    public void add(S source) {
        add(source, rows.isEmpty() ? 0 : rows.get(rows.size() - 1).order + 1);
    }

    /** Adds an object, in the order of a number that no other has. One that is there already counts as changed. */
    public void add(S source, long order) {
        if (bySource.containsKey(source)) {
            changed(source);
            return;
        }
        Row row = new Row(source, order);
        int index = -indexOf(row) - 1;
        rows.add(index, row);
        bySource.put(source, row);
        edit(new Edit<>(Kind.INSERT, index, null, row.view));
    }

    public void remove(S source) {
        Row row = bySource.remove(source);
        if (row != null) {
            int index = indexOf(row);
            rows.remove(index);
            changed.remove(row);
            edit(new Edit<>(Kind.REMOVE, index, null, row.view));
        }
    }

    /** Notes that an object's view may have changed, or is about to. */
    public void changed(S source) {
        Row row = bySource.get(source);
        if (row != null) {
            changed.add(row);
        }
    }

    /** Returns the views, at the cost of what has changed since the last call. */
    public List<V> list() {
        while (!changed.isEmpty()) { // Not clear(), which takes as long as the set was ever large.
            Row row = changed.iterator().next();
            changed.remove(row);
            V old = row.view;
            if (row.refresh()) {
                edit(new Edit<>(Kind.REPLACE, indexOf(row), old, row.view));
            }
        }
        return list;
    }

    /** Looks at every object again, and starts a plain list, so that the edits of one tick do not outlive it. */
    public void refreshAll() {
        boolean differs = list instanceof EditedList;
        for (Row row : rows) {
            differs |= row.refresh();
        }
        changed.clear();
        if (differs) {
            list = rows.stream().map(row -> row.view).toList();
        }
    }

    private int indexOf(Row row) {
        return Collections.binarySearch(rows, row, byOrder);
    }

    private void edit(Edit<V> edit) {
        list = new EditedList<>(list, edit);
    }
}
