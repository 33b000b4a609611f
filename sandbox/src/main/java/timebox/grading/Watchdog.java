package timebox.grading;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import timebox.catalog.SceneStacks;
import timebox.grading.PartialGrade.Stop;

/** Stops a {@link MarkingProcess} whose scene takes too long or calls {@code System.exit}, and says on which line. */
final class Watchdog {
    /**
     * How many times longer the limit on real time is than that on processor time. Processor time is fair on a busy
     * machine, but would never run out for a scene that only waits.
     */
    private static final int CLOCK_TO_PROCESSOR = 5;

    private static final int PERIOD_MILLIS = 200;

    private Watchdog() {}

    static long secondsByTheClock(Assignment assignment) {
        return (long) CLOCK_TO_PROCESSOR * assignment.secondsAllowed();
    }

    /** Ends the process at once: the scene may have left threads, processes or shutdown hooks behind. */
    static void halt(int code) {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        Runtime.getRuntime().halt(code);
    }

    /** Starts to watch. {@code stop} is given who is to blame, and the reason. */
    static void start(Assignment assignment, long parent, BiConsumer<Stop, String> stop) {
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> SceneStacks.exitCall()
                        .ifPresentOrElse(
                                where -> stop.accept(
                                        Stop.SUBMISSION,
                                        "It called System.exit" + where + ". A scene must not end the program."),
                                () -> stop.accept(Stop.TIMEBOX, "Its process was ended from outside."))));
        long began = System.nanoTime();
        Thread thread = new Thread(
                () -> {
                    while (true) {
                        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PERIOD_MILLIS));
                        if (ProcessHandle.of(parent).isEmpty()) {
                            halt(0);
                        }
                        overrun(assignment, Duration.ofNanos(System.nanoTime() - began))
                                .ifPresent(limit -> stop.accept(
                                        Stop.OUT_OF_TIME,
                                        "It ran out of time"
                                                + SceneStacks.running().orElse("") + ". The limit is " + limit
                                                + ". Is there a loop that never ends?"));
                    }
                },
                "timebox-watchdog");
        thread.setDaemon(true);
        thread.start();
    }

    private static Optional<String> overrun(Assignment assignment, Duration elapsed) {
        if (ProcessHandle.current().info().totalCpuDuration().orElse(elapsed).toSeconds()
                >= assignment.secondsAllowed()) {
            return Optional.of(assignment.secondsAllowed() + " s of processor time");
        }
        long limit = secondsByTheClock(assignment);
        return elapsed.toSeconds() >= limit ? Optional.of(limit + " s by the clock") : Optional.empty();
    }
}
