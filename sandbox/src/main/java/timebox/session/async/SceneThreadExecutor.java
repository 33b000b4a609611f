package timebox.session.async;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import timebox.author.AuthorCode;
import timebox.engine.schedule.SceneThread;

/** Runs a scene on a real thread, in real time. */
final class SceneThreadExecutor implements SceneExecutor {
    private static final long END_MILLIS = 1000;

    private final BlockingQueue<Runnable> queue = new LinkedBlockingQueue<>();
    private final SceneThread thread = new SceneThread(this::loop, "timebox-scene");
    private @Nullable Runnable nextTick;
    private long nextTickNanos;

    private SceneThreadExecutor() {}

    static SceneExecutor start() {
        SceneThreadExecutor executor = new SceneThreadExecutor();
        executor.thread.start();
        return executor;
    }

    @Override
    public void execute(Runnable work) {
        queue.add(work);
    }

    @Override
    public void scheduleTick(Duration delay, Runnable tick) {
        nextTick = tick;
        nextTickNanos = System.nanoTime() + delay.toNanos();
    }

    @Override
    public Optional<StackTraceElement> lineInScene() {
        return AuthorCode.framesOf(thread.getStackTrace()).stream().findFirst();
    }

    @Override
    public boolean isCurrentThread() {
        return Thread.currentThread() == thread;
    }

    @Override
    public void shutDown(boolean stuck) {
        if (stuck) {
            thread.abandonStuck();
            return;
        }
        thread.abandon();
        try {
            thread.join(END_MILLIS); // JBox2D has static state, so two threads must not use it at once.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void loop() {
        try {
            while (true) {
                awaitWork().run();
                Thread.interrupted(); // A scene that interrupts its own thread must not end it.
                SceneThread.check();
            }
        } catch (InterruptedException | SceneThread.Abandoned shutDown) {
            queue.clear();
        }
    }

    private Runnable awaitWork() throws InterruptedException {
        Runnable tick = nextTick;
        if (tick == null) {
            return queue.take();
        }
        Runnable work = queue.poll(nextTickNanos - System.nanoTime(), TimeUnit.NANOSECONDS);
        if (work != null) {
            return work;
        }
        nextTick = null;
        return tick;
    }
}
