package timebox.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Bad input, with a message fit to show: what is wrong, where, and what to do. */
public final class Refusal extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final transient List<String> path;
    private final String problem;
    private final int line;

    /** A refusal that is a whole sentence. */
    public Refusal(String message) {
        this(List.of(), message, 0, null);
    }

    /** A refusal that is a whole sentence, with the exception behind it. */
    public Refusal(String message, @Nullable Throwable cause) {
        this(List.of(), message, 0, cause);
    }

    private Refusal(List<String> path, String problem, int line, @Nullable Throwable cause) {
        super(path.isEmpty() ? problem : pathText(path) + (problem.startsWith(":") ? "" : " ") + problem, cause);
        this.path = List.copyOf(path);
        this.problem = problem;
        this.line = line;
    }

    /** A refusal of a JSON value. The problem goes on from its path: {@code "is 7, but ..."} or {@code ": ..."}. */
    public static Refusal at(List<String> path, String problem) {
        return at(path, problem, null);
    }

    /** A refusal of a JSON value, with the exception behind it. */
    public static Refusal at(List<String> path, String problem, @Nullable Throwable cause) {
        return new Refusal(path, problem, 0, cause);
    }

    /** A refusal of the text at a place, both counted from 1. */
    public static Refusal atLine(int line, int column, String problem) {
        return new Refusal(List.of(), "line " + line + ", column " + column + ": " + problem, line, null);
    }

    /** Returns this refusal as seen from a document that holds the refused one under these keys. */
    public Refusal under(String... keys) {
        List<String> longer = new ArrayList<>(List.of(keys));
        longer.addAll(path);
        boolean sentence =
                path.isEmpty() && !problem.isEmpty() && (line > 0 || !Character.isLowerCase(problem.charAt(0)));
        return new Refusal(longer, sentence && !problem.startsWith(":") ? ": " + problem : problem, 0, getCause());
    }

    /** Returns this refusal with the name of its document and the line in that document's text in front. */
    public Refusal in(String name, String text) {
        if (line > 0) {
            return new Refusal(List.of(), name + ", " + getMessage(), line, getCause());
        }
        int found = path.isEmpty()
                ? 0
                : JsonText.nearest(text, path).map(JsonText.Span::line).orElse(0);
        return new Refusal(
                List.of(), name + (found > 0 ? ", line " + found : "") + ": " + getMessage(), found, getCause());
    }

    /** Returns this refusal with a sentence added, such as "Nothing was loaded." */
    public Refusal then(String sentence) {
        return new Refusal(path, problem + " " + sentence, line, getCause());
    }

    /** Returns the line to mark, counted from 1, or 0 if none is known. */
    public int line() {
        return line;
    }

    private static String pathText(List<String> path) {
        return String.join(".", path.stream().map(Names::shorten).toList()).replace(".[", "[");
    }
}
