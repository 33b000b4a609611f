package timebox.session.async;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The future result of an operation. Its callbacks run on the UI thread.
 *
 * <p>It wraps a {@link CompletableFuture} for two reasons. It has no method that blocks, so a scene cannot freeze the
 * window. And an exception in a callback goes to the thread's uncaught exception handler, where a future would hide it.
 */
public final class Pending<T> {
    private final CompletableFuture<T> future;

    /** Wraps a future that will be completed on the UI thread. */
    public Pending(CompletableFuture<T> future) {
        this.future = future;
    }

    public static <T> Pending<T> of(T value) {
        return new Pending<>(CompletableFuture.completedFuture(value));
    }

    /** Returns an operation that has already succeeded, with no result to speak of. */
    public static Pending<?> done() {
        return of(true);
    }

    public static <T> Pending<T> cancelled() {
        return new Pending<>(CompletableFuture.failedFuture(new CancellationException()));
    }

    /** Passes on the result, if the operation succeeds. */
    public Pending<T> thenAccept(Consumer<? super T> callback) {
        return whenEnded((result, error) -> {
            if (error == null) {
                callback.accept(result);
            }
        });
    }

    /** Runs an action if the operation succeeds. */
    public Pending<T> thenRun(Runnable callback) {
        return thenAccept(result -> callback.run());
    }

    /** Starts another operation with the result, if this one succeeds. */
    public <U> Pending<U> thenCompose(Function<? super T, Pending<? extends U>> next) {
        CompletableFuture<U> both = new CompletableFuture<>();
        whenEnded((result, error) -> {
            if (error != null) {
                both.completeExceptionally(error);
                return;
            }
            try {
                next.apply(result).forwardTo(both);
            } catch (RuntimeException e) {
                both.completeExceptionally(e);
                throw e;
            }
        });
        return new Pending<>(both);
    }

    /** Passes on the error, if the operation fails. Being cancelled is not a failure. */
    public Pending<T> onFailure(Consumer<Throwable> callback) {
        return whenEnded((result, error) -> {
            if (error != null && !(error instanceof CancellationException)) {
                callback.accept(error);
            }
        });
    }

    /** Runs an action if the operation is cancelled. */
    public Pending<T> onCancel(Runnable callback) {
        return whenEnded((result, error) -> {
            if (error instanceof CancellationException) {
                callback.run();
            }
        });
    }

    /** Runs an action when the operation has succeeded, failed or been cancelled. */
    public Pending<T> onEnd(Runnable callback) {
        return whenEnded((result, error) -> callback.run());
    }

    private void forwardTo(CompletableFuture<? super T> other) {
        whenEnded((result, error) -> {
            if (error == null) {
                other.complete(result);
            } else {
                other.completeExceptionally(error);
            }
        });
    }

    private Pending<T> whenEnded(BiConsumer<T, @Nullable Throwable> callback) {
        return new Pending<>(future.whenComplete((result, error) -> {
            try {
                callback.accept(result, error instanceof CompletionException ? error.getCause() : error);
            } catch (RuntimeException | Error e) {
                Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
            }
        }));
    }
}
