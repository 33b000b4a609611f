package timebox.engine.schedule;

import java.util.OptionalLong;

/** A thread that runs scenes, and that can be abandoned when a scene is stuck in a loop. */
public final class SceneThread extends Thread {
    /** Thrown on an abandoned thread. It is an error so that a scene's {@code catch (Exception e)} lets it through. */
    public static final class Abandoned extends Error {
        private static final long serialVersionUID = 1L;

        private Abandoned() {
            super("This run was abandoned, because its scene was stuck.", null, false, false);
        }
    }

    private static final long GRACE_MILLIS = 200;

    private volatile boolean abandoned;
    private long tick;

    public SceneThread(Runnable work, String name) {
        super(work, name);
        setDaemon(true);
    }

    /** Makes this thread's next call to a stage throw. Java has no safe way to stop a loop that makes none. */
    @SuppressWarnings("ThreadPriorityCheck") // It only frees time for the other threads; nothing depends on it.
    public void abandon() {
        abandoned = true;
        setPriority(MIN_PRIORITY);
        interrupt();
    }

    /** Abandons this thread, and on the JDKs that still can, ends it by force so that it stops using a core. */
    public void abandonStuck() {
        setUncaughtExceptionHandler((thread, howItEnded) -> {});
        abandon();
        try {
            // A thread that outlasts this wait never calls the stage, so it is not in Timebox's own code.
            join(GRACE_MILLIS);
            Thread.class.getMethod("stop").invoke(this);
        } catch (InterruptedException e) {
            currentThread().interrupt();
        } catch (ReflectiveOperationException sinceJava20) {
            // The thread keeps running, at the lowest priority, until it calls the stage or Timebox ends.
        }
    }

    /** Notes the tick that the calling thread is about to play, start or load. */
    public static void noteTick(long tick) {
        if (currentThread() instanceof SceneThread thread) {
            thread.tick = tick;
        }
    }

    /** Returns the tick that the calling thread is playing, if it is a scene thread. */
    public static OptionalLong tickOfCaller() {
        return currentThread() instanceof SceneThread thread ? OptionalLong.of(thread.tick) : OptionalLong.empty();
    }

    /** Throws if the calling thread has been abandoned. */
    public static void check() {
        if (currentThread() instanceof SceneThread thread && thread.abandoned) {
            throw new Abandoned();
        }
    }
}
