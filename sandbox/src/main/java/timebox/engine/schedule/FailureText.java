package timebox.engine.schedule;

import org.jbox2d.collision.shapes.PolygonShape;
import timebox.author.AuthorCode;

/** Puts what a scene has thrown into words. */
public final class FailureText {
    private FailureText() {}

    /** Returns the cause as one line, followed by the file and line in the scene's own code. */
    public static String describe(Throwable thrown) {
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
        boolean isTimeboxMessage = (cause instanceof IllegalArgumentException || cause instanceof IllegalStateException)
                && stack.length > 0
                && AuthorCode.isTimebox(stack[0]);
        return (isTimeboxMessage ? cause.getMessage() : named) + place;
    }
}
