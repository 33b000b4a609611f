package timebox.session;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import timebox.io.BadInputException;
import timebox.session.async.Alarm;
import timebox.session.async.Clock;
import timebox.session.async.Pending;
import timebox.timeline.format.KeptRecordings;
import timebox.timeline.format.KeptTree;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;

/**
 * Has the recorded takes written to the user's data folder as they grow. It reads snapshots, so no tick waits for it.
 */
final class TakeKeeper {
    private static final Duration WRITE_EVERY = Duration.ofMillis(1500);
    private static final Duration RETRY_EVERY = Duration.ofSeconds(30);

    private final KeptRecordings folder;
    private final BackgroundTasks tasks;
    private final Playhead playhead;
    private final Messages messages;
    private final Alarm alarm;

    /** The trees of earlier scenes whose files are not complete yet. */
    private final List<KeptTree> left = new ArrayList<>();

    private KeptTree kept;
    private TakeTree seen = TakeTree.EMPTY;
    private boolean wasRunning;
    private boolean everRecorded;
    private boolean failing;
    private boolean writing;
    private Pending<?> lastWrite = Pending.done();

    TakeKeeper(Clock clock, KeptRecordings folder, BackgroundTasks tasks, Playhead playhead, Messages messages) {
        this.folder = folder;
        this.tasks = tasks;
        this.playhead = playhead;
        this.messages = messages;
        kept = folder.newTree();
        alarm = new Alarm(clock, this::writeInTheBackground);
        playhead.onChange(() -> see(playhead.snapshot()));
    }

    /** Notes that the takes on show have just been read from a file, and so need no copy unless they change. */
    void markAsOpened() {
        kept.markAsOpened();
    }

    /** Writes what has not been written yet. The result says why that could not be done, if it could not. */
    Pending<Optional<String>> keepNow() {
        return everRecorded ? inTurn(kept::write) : Pending.of(Optional.empty());
    }

    /** Completes every file, on this thread, since the process is about to end. */
    void close() {
        alarm.cancel();
        left.add(kept);
        left.forEach(tree -> attempt(tree::close));
    }

    private void see(Snapshot now) {
        TakeTree tree = now.takes();
        if (tree.equals(seen) && now.isRunning() == wasRunning) {
            return;
        }
        if (tree.identity() != seen.identity() && everRecorded) {
            KeptTree old = kept;
            left.add(old);
            inTurn(old::close).thenRun(() -> left.remove(old));
            kept = folder.newTree();
            everRecorded = false;
            failing = false;
            alarm.cancel();
        }
        seen = tree;
        wasRunning = now.isRunning();
        kept.set(tree);
        // A lesson makes its takes again at any time, so they are kept only once the user has taken them over.
        everRecorded |= !now.lesson().isInControl() && tree.nodes().stream().anyMatch(TakeNode::recorded);
        if (everRecorded) {
            alarm.setIfIdle(failing ? RETRY_EVERY : WRITE_EVERY);
        }
    }

    private void writeInTheBackground() {
        if (writing) {
            alarm.set(WRITE_EVERY);
            return;
        }
        writing = true;
        inTurn(playhead.snapshot().isRunning() ? kept::writeWhileRunning : kept::write)
                .thenAccept(problem -> {
                    if (problem.isPresent() && !failing) {
                        messages.post(Message.notice("The recording is not being kept on disk. " + problem.get()
                                + " To keep it elsewhere, choose File, Save the recording."));
                    }
                    writing = false;
                    failing = problem.isPresent();
                    if (failing) {
                        alarm.set(RETRY_EVERY);
                    }
                });
    }

    /**
     * Runs a write after those before it, so that what waits for them goes on in the order in which it was asked for.
     */
    private Pending<Optional<String>> inTurn(Runnable write) {
        Pending<Optional<String>> result =
                lastWrite.thenCompose(unused -> tasks.callQuietly("", progress -> attempt(write)));
        lastWrite = result;
        return result;
    }

    private static Optional<String> attempt(Runnable write) {
        try {
            write.run();
            return Optional.empty();
        } catch (BadInputException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        } catch (RuntimeException | OutOfMemoryError e) {
            return Optional.of(Message.error(e).text());
        }
    }
}
