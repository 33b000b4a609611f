package timebox.engine;

import java.util.function.Supplier;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jspecify.annotations.Nullable;
import timebox.author.AuthorCode;
import timebox.engine.schedule.SceneThread;

/** A scene has thrown, or asked for the impossible. The message gives the cause and the author's own line. */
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

    static SceneFailure of(String whatFailed, Throwable thrown) {
        SceneThread.check();
        return thrown instanceof SceneFailure failure
                ? failure
                : new SceneFailure(whatFailed + ": " + describe(thrown), thrown);
    }

    /** Returns the cause in a line, with the place in the scene's own code. */
    static String describe(Throwable thrown) {
        Throwable cause =
                thrown instanceof ExceptionInInitializerError && thrown.getCause() != null ? thrown.getCause() : thrown;
        StackTraceElement[] stack = cause.getStackTrace();
        String place = AuthorCode.framesOf(stack).stream()
                .findFirst()
                .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .orElse("");
        String thrower = stack.length == 0 ? "" : stack[0].getClassName();
        String named = cause.getClass().getSimpleName() + (cause.getMessage() == null ? "" : ": " + cause.getMessage());
        if (cause instanceof StackOverflowError) {
            return "StackOverflowError: a method calls itself without end." + place;
        }
        if (thrower.equals(PolygonShape.class.getName())) {
            return "A polygon needs 3 to 8 different points, around more than zero size." + place;
        }
        if (thrower.startsWith("org.jbox2d.")) {
            return "JBox2D's " + thrower.substring(thrower.lastIndexOf('.') + 1) + "." + stack[0].getMethodName()
                    + " cannot take what it was given: " + named + place;
        }
        boolean ownWords = (cause instanceof IllegalArgumentException || cause instanceof IllegalStateException)
                && stack.length > 0
                && AuthorCode.isTimebox(stack[0]);
        return (ownWords ? cause.getMessage() : named) + place;
    }
}
