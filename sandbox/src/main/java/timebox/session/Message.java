package timebox.session;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Collectors;
import timebox.author.AuthorCode;
import timebox.engine.SceneFailure;
import timebox.io.BadInputException;

/**
 * Something to tell the user.
 *
 * @param detail more for the console, such as the lines of the scene's code that led to an error; or ""
 */
public record Message(Kind kind, String text, String detail) {
    public enum Kind {
        /** Removes the message that is showing. */
        CLEAR,

        INFO,
        NOTICE,
        /** Stays until it is dismissed. */
        ERROR
    }

    static final Message CLEAR = new Message(Kind.CLEAR, "", "");

    static final Message CANCELLED = info("Cancelled.");

    public static Message info(String text) {
        return new Message(Kind.INFO, text, "");
    }

    public static Message notice(String text) {
        return new Message(Kind.NOTICE, text, "");
    }

    /** Explains an exception. The detail has only the scene's own lines, unless the fault is Timebox's. */
    public static Message error(Throwable thrown) {
        if (!(thrown instanceof BadInputException || thrown instanceof SceneFailure)) {
            StringWriter trace = new StringWriter();
            thrown.printStackTrace(new PrintWriter(trace));
            return new Message(
                    Kind.ERROR,
                    thrown instanceof OutOfMemoryError
                            ? "Java has run out of memory. Save what you need, and start it with a larger -Xmx."
                            : "Timebox itself has failed: " + thrown + ". The console has the details.",
                    trace.toString());
        }
        Throwable cause = thrown.getCause();
        List<StackTraceElement> frames = cause == null ? List.of() : AuthorCode.framesOf(cause.getStackTrace());
        return new Message(
                Kind.ERROR,
                String.valueOf(thrown.getMessage()),
                frames.stream()
                        .limit(12)
                        .map(frame -> "    at " + frame.getClassName() + "." + frame.getMethodName() + " ("
                                + frame.getFileName() + ":" + frame.getLineNumber() + ")\n")
                        .collect(Collectors.joining()));
    }
}
