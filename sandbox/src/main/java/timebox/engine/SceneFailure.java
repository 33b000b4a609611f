package timebox.engine;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.engine.schedule.FailureText;
import timebox.engine.schedule.SceneThread;

/**
 * A scene has thrown, or has made a call that Timebox refused. The message gives the cause and the author's own line.
 */
public final class SceneFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public SceneFailure(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Runs a scene's code, and turns whatever it throws into a failure that begins with these words. */
    public static <T> T guard(String whatFailed, Supplier<T> code) {
        try {
            return code.get();
        } catch (Throwable thrown) {
            throw of(whatFailed, thrown);
        }
    }

    /** Returns the words that begin a message, such as "The scene gardener failed in build". */
    static String heading(String sceneId, String when) {
        return "The scene " + sceneId + " failed " + when;
    }

    static SceneFailure of(String whatFailed, Throwable thrown) {
        SceneThread.check();
        return thrown instanceof SceneFailure failure
                ? failure
                : new SceneFailure(whatFailed + ": " + FailureText.describe(thrown), thrown);
    }
}
