package timebox.io;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Refuses bad input. Its message is written for the user: what is wrong, where, and what to do. */
public final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final transient List<String> path;
    private final String problem;
    private final int line;

    /** Makes a refusal whose message is a whole sentence. */
    public BadInputException(String message) {
        this(List.of(), message, 0, null);
    }

    /** Makes a refusal whose message is a whole sentence, and keeps the exception that caused it. */
    public BadInputException(String message, @Nullable Throwable cause) {
        this(List.of(), message, 0, cause);
    }

    private BadInputException(List<String> path, String problem, int line, @Nullable Throwable cause) {
        super(path.isEmpty() ? problem : pathText(path) + (problem.startsWith(":") ? "" : " ") + problem, cause);
        this.path = List.copyOf(path);
        this.problem = problem;
        this.line = line;
    }

    /**
     * Refuses a JSON value. The message is the path and then the problem, so word that as {@code "is 7, but ..."} or
     * {@code ": ..."}.
     */
    public static BadInputException at(List<String> path, String problem) {
        return at(path, problem, null);
    }

    /** Refuses a JSON value, and keeps the exception that caused it. */
    public static BadInputException at(List<String> path, String problem, @Nullable Throwable cause) {
        return new BadInputException(path, problem, 0, cause);
    }

    /** Refuses text at a line and a column, both counted from 1. */
    public static BadInputException atLine(int line, int column, String problem) {
        return new BadInputException(List.of(), "line " + line + ", column " + column + ": " + problem, line, null);
    }

    /**
     * Returns this refusal with these keys put before its path. Use it when the refused value is part of a larger
     * document.
     */
    public BadInputException under(String... keys) {
        List<String> longer = new ArrayList<>(List.of(keys));
        longer.addAll(path);
        boolean sentence =
                path.isEmpty() && !problem.isEmpty() && (line > 0 || !Character.isLowerCase(problem.charAt(0)));
        return new BadInputException(
                longer, sentence && !problem.startsWith(":") ? ": " + problem : problem, 0, getCause());
    }

    /** Returns this refusal with the name of its document in front. */
    public BadInputException in(String name) {
        return in(name, 0);
    }

    /**
     * Returns this refusal with the name of its document and a line in front.
     *
     * @param lineOfPath the line on which its {@link #path} stands, or 0; unused if it has a line already
     */
    public BadInputException in(String name, int lineOfPath) {
        if (line > 0) {
            return new BadInputException(List.of(), name + ", " + getMessage(), line, getCause());
        }
        String place = lineOfPath > 0 ? name + ", line " + lineOfPath : name;
        return new BadInputException(List.of(), place + ": " + getMessage(), lineOfPath, getCause());
    }

    /** Returns the keys that lead to the refused JSON value, or none. */
    public List<String> path() {
        return path;
    }

    /** Returns this refusal with a sentence added, such as "Nothing was loaded." */
    public BadInputException then(String sentence) {
        return new BadInputException(path, problem + " " + sentence, line, getCause());
    }

    /** Returns this refusal with a cause. */
    public BadInputException causedBy(Throwable cause) {
        return new BadInputException(path, problem, line, cause);
    }

    /** Returns the line to mark, counted from 1, or 0 if none is known. */
    public int line() {
        return line;
    }

    private static String pathText(List<String> path) {
        return String.join(".", path.stream().map(Names::shorten).toList()).replace(".[", "[");
    }
}
