package timebox.session;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.timeline.Progress;
import timebox.timeline.Take;

/**
 * A question that a traced replay answers on the scene thread, and its latest answer. Use it on the UI thread. The
 * replay keeps its place, so asking about a later tick costs only the ticks between.
 */
final class Trace<T> {
    /** Plays a take, which may have grown since the last call, as far as a tick. */
    interface Work<T> {
        T answer(Take take, long tick, Progress progress);
    }

    record Question(Take take, long tick) {}

    final String title;
    final Work<T> work;
    private @Nullable Question waiting;
    private long answeredTick = -1;
    private @Nullable T answer;
    private String problem = "";

    Trace(String title, Work<T> work) {
        this.title = title;
        this.work = work;
    }

    Optional<T> answer() {
        return Optional.ofNullable(answer);
    }

    /** Returns why it has stopped for good, or "". */
    String problem() {
        return problem;
    }

    @Nullable
    Question waiting() {
        return waiting;
    }

    void ask(Take take, long tick) {
        waiting = tick == answeredTick || !problem.isEmpty() ? null : new Question(take, tick);
    }

    /** Drops the question, because nobody looks at its answer any more. */
    void withdraw() {
        waiting = null;
    }

    void answered(Question question, T value) {
        answer = value;
        answeredTick = question.tick();
        if (waiting != null && waiting.tick() == answeredTick) {
            waiting = null;
        }
    }

    void stop(String reason) {
        problem = reason;
        waiting = null;
    }
}
