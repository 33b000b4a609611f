package timebox.engine.schedule;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.api.Subscription;

/** A list of subscriptions, sorted by owner and then by number. */
public final class Callbacks<T> {
    /** One subscription. */
    public final class Callback implements Subscription {
        private final Owner owner = context.owner();
        private final long number = context.nextNumber();
        private T action;
        private boolean cancelled;

        private Callback(T action) {
            this.action = action;
        }

        public Owner owner() {
            return owner;
        }

        public T action() {
            return action;
        }

        public boolean isCancelled() {
            return cancelled;
        }

        @Override
        public void cancel() {
            cancelled = true;
            sorted.remove(this);
            snapshot = null;
            owner.disown(this);
            context.observer().cancelled(this);
        }

        /** Swaps the action for another of the same class. Only the audit does this. */
        @SuppressWarnings("unchecked") // The cast is to the class of a T.
        public void replace(Object other) {
            action = (T) action.getClass().cast(other);
        }
    }

    /** The order in which callbacks run. */
    public static final Comparator<Callbacks<?>.Callback> ORDER = Comparator.<Callbacks<?>.Callback, Owner>comparing(
                    callback -> callback.owner, Owner.ORDER)
            .thenComparingLong(callback -> callback.number);

    private final CallContext context;
    private final SortedSet<Callback> sorted = new TreeSet<>(ORDER);
    private @Nullable List<Callback> snapshot;

    public Callbacks(CallContext context) {
        this.context = context;
    }

    public Subscription add(T action) {
        Callback callback = new Callback(Objects.requireNonNull(action, "the callback is null"));
        sorted.add(callback);
        snapshot = null;
        callback.owner.own(callback);
        context.observer().subscribed(callback);
        return callback;
    }

    public boolean isEmpty() {
        return sorted.isEmpty();
    }

    /** Returns the subscriptions as they are now. Later changes do not affect the list. */
    public List<Callback> all() {
        if (snapshot == null) {
            snapshot = List.copyOf(sorted);
        }
        return snapshot;
    }

    public List<T> actions() {
        return all().stream().map(callback -> callback.action).toList();
    }

    /**
     * Calls each callback. One that is added meanwhile waits for the next time, and one that is cancelled is skipped.
     */
    public void callAll(Consumer<T> how) {
        callMergedWith(List.of(), how);
    }

    /** Calls these callbacks and those of other lists, as if they were one list. */
    public void callMergedWith(List<Callbacks<T>> others, Consumer<T> how) {
        List<Callback> due = all();
        if (!others.isEmpty()) {
            due = Stream.concat(due.stream(), others.stream().flatMap(other -> other.all().stream()))
                    .sorted(ORDER)
                    .toList();
        }
        for (Callback callback : due) {
            if (!callback.cancelled) {
                context.callScene(callback.owner, () -> how.accept(callback.action));
            }
        }
    }

    /**
     * Like {@link #callAll}, for use inside another of the scene's callbacks: deferred work waits for that one to end.
     */
    public void callNested(Consumer<T> how) {
        for (Callback callback : all()) {
            if (!callback.cancelled) {
                context.runAs(callback.owner, () -> how.accept(callback.action));
            }
        }
    }

    /** Cancels one subscription and calls it a last time. Does nothing if it was cancelled already. */
    public void callOnce(Subscription subscription, Consumer<T> how) {
        for (Callback callback : all()) {
            if (callback.equals(subscription)) {
                callback.cancel();
                context.runAs(callback.owner, () -> how.accept(callback.action));
            }
        }
    }

    public void cancelAll() {
        all().forEach(Subscription::cancel);
    }
}
