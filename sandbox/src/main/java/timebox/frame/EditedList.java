package timebox.frame;

import java.lang.ref.WeakReference;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list that is stored as an earlier list and one edit. The inspections of a tick's events are made of
 * these, so a thousand events in a scene of a thousand machines take a thousand edits, and not a million items.
 *
 * <p>The items are put together when the list is first read. A recording stores the edits, and never reads the items.
 */
public final class EditedList<T> extends AbstractList<T> {
    public enum Kind {
        INSERT,
        REPLACE,
        REMOVE
    }

    /**
     * One change to a list.
     *
     * @param replaced the item that was there, if it is replaced by one that differs
     * @param item the new item, or the one that is removed
     */
    public record Edit<T>(Kind kind, int index, @Nullable T replaced, T item) {
        public void applyTo(List<T> items) {
            switch (kind) {
                case INSERT -> items.add(index, item);
                case REPLACE -> items.set(index, item);
                case REMOVE -> items.remove(index);
            }
        }
    }

    private final List<T> before;
    private final Edit<T> edit;
    private final int size;

    /** Held weakly, or reading every inspection of a tick would take the memory that this class saves. */
    private volatile @Nullable WeakReference<List<T>> items;

    /** The earlier list must be immutable too. */
    public EditedList(List<T> before, Edit<T> edit) {
        this.before = before;
        this.edit = edit;
        size = before.size()
                + switch (edit.kind()) {
                    case INSERT -> 1;
                    case REPLACE -> 0;
                    case REMOVE -> -1;
                };
        Objects.checkIndex(edit.index(), Math.max(size, before.size()));
    }

    /** Returns the edits that lead from one list to another, in order, if the later one was made by editing it. */
    @SuppressWarnings("ReferenceEquality") // Comparing the items is the cost to avoid.
    public static <T> Optional<List<Edit<T>>> editsBetween(List<T> earlier, List<T> later) {
        List<Edit<T>> edits = new ArrayList<>();
        List<T> list = later;
        while (list != earlier && list instanceof EditedList<T> edited) {
            edits.add(edited.edit);
            list = edited.before;
        }
        Collections.reverse(edits);
        return list == earlier ? Optional.of(edits) : Optional.empty();
    }

    @Override
    public T get(int index) {
        return items().get(index);
    }

    @Override
    public int size() {
        return size;
    }

    private List<T> items() {
        List<T> known = knownItems();
        if (known != null) {
            return known;
        }
        Deque<Edit<T>> edits = new ArrayDeque<>();
        List<T> start = this;
        while (start instanceof EditedList<T> edited && edited.knownItems() == null) {
            edits.push(edited.edit);
            start = edited.before;
        }
        List<T> all = new ArrayList<>(start);
        edits.forEach(next -> next.applyTo(all));
        items = new WeakReference<>(all);
        return all;
    }

    private @Nullable List<T> knownItems() {
        WeakReference<List<T>> reference = items;
        return reference == null ? null : reference.get();
    }
}
