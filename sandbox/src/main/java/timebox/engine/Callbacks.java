package timebox.engine;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.api.Subscription;

/** A list of subscriptions, kept in their owners' order and then in the order of subscription. */
final class Callbacks<T> {
    /** One subscription. */
    final class Callback implements Probe.Hook {
        T action;
        final Owner owner = logic.owner();
        private final long place = logic.nextPlace();
        private final Probe.Call call = logic.probe() == null ? Probe.Call.UNKNOWN : Probe.authorsCall();
        private boolean cancelled;

        private Callback(T action) {
            this.action = action;
        }

        boolean isCancelled() {
            return cancelled;
        }

        @Override
        public void cancel() {
            cancelled = true;
            sorted.remove(this);
            snapshot = null;
            owner.disown(this);
            if (logic.probe() != null) {
                logic.probe().cancelled(this);
            }
        }

        @Override
        public Probe.Call call() {
            return call;
        }

        @Override
        public Object action() {
            return action;
        }

        @Override
        @SuppressWarnings("unchecked") // The cast is to the class of a T.
        public void replace(Object other) {
            action = (T) action.getClass().cast(other);
        }
    }

    static final Comparator<Callbacks<?>.Callback> ORDER = Comparator.<Callbacks<?>.Callback, Owner>comparing(
                    callback -> callback.owner, Owner.ORDER)
            .thenComparingLong(callback -> callback.place);
    private final Logic logic;
    private final SortedSet<Callback> sorted = new TreeSet<>(ORDER);
    private @Nullable List<Callback> snapshot;

    Callbacks(Logic logic) {
        this.logic = logic;
    }

    Subscription add(T action) {
        Callback callback = new Callback(Objects.requireNonNull(action, "the callback is null"));
        sorted.add(callback);
        snapshot = null;
        callback.owner.own(callback);
        if (logic.probe() != null) {
            logic.probe().subscribed(callback);
        }
        return callback;
    }

    boolean isEmpty() {
        return sorted.isEmpty();
    }

    /** Returns the subscriptions as they are now. */
    List<Callback> all() {
        if (snapshot == null) {
            snapshot = List.copyOf(sorted);
        }
        return snapshot;
    }

    List<T> actions() {
        return all().stream().map(callback -> callback.action).toList();
    }

    /** Calls each from the engine. One added meanwhile waits for the next time, and one cancelled meanwhile is not called. */
    void call(Consumer<T> how) {
        callWith(List.of(), how);
    }

    /** Calls these and those of other lists as if they were one list. */
    void callWith(List<Callbacks<T>> others, Consumer<T> how) {
        List<Callback> due = all();
        if (!others.isEmpty()) {
            due = Stream.concat(due.stream(), others.stream().flatMap(other -> other.all().stream()))
                    .sorted(ORDER)
                    .toList();
        }
        for (Callback callback : due) {
            if (!callback.cancelled) {
                logic.call(callback.owner, () -> how.accept(callback.action));
            }
        }
    }

    /** Calls each from inside the scene's own call. */
    void tell(Consumer<T> how) {
        for (Callback callback : all()) {
            if (!callback.cancelled) {
                logic.as(callback.owner, () -> how.accept(callback.action));
            }
        }
    }

    /** Calls one subscription, unless it has been cancelled, and then cancels it. */
    void callOnce(Subscription subscription, Consumer<T> how) {
        for (Callback callback : all()) {
            if (callback.equals(subscription)) {
                callback.cancel();
                logic.as(callback.owner, () -> how.accept(callback.action));
            }
        }
    }

    void cancelAll() {
        all().forEach(Subscription::cancel);
    }
}
