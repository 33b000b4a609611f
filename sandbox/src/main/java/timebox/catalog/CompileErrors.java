package timebox.catalog;

import java.util.List;

/** The cause of a refusal to compile: every error, with the text that it was found in, for the window to mark. */
public final class CompileErrors extends Exception {
    private static final long serialVersionUID = 1L;

    /** One error. Its line is counted from 1. */
    public record Problem(SourceText source, int line, String message) {}

    private final transient List<Problem> problems;

    CompileErrors(List<Problem> problems) {
        super(problems.size() + " errors", null, false, false);
        this.problems = List.copyOf(problems);
    }

    /** Returns the compiler's errors behind a failure, or none if it has another cause. */
    public static List<Problem> behind(Throwable failure) {
        return failure.getCause() instanceof CompileErrors errors ? errors.problems : List.of();
    }
}
