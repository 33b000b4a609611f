package timebox.inspect.trace;

/**
 * A line of a scene's code.
 *
 * @param className the binary name of its class, such as {@code Guard$Walk}
 * @param file such as {@code Guard.java}; the class's name if its class file does not say
 * @param line counted from 1; 0 if its class file has no line numbers
 */
public record SourceLine(String className, String method, String file, int line) {
    /** For a change that no line of the author's made, such as a load's write to a pickup. */
    public static final SourceLine UNKNOWN = new SourceLine("", "", "", 0);

    public static SourceLine of(StackWalker.StackFrame frame) {
        String file = frame.getFileName();
        return new SourceLine(
                frame.getClassName(),
                frame.getMethodName(),
                file == null ? frame.getClassName() : file,
                Math.max(0, frame.getLineNumber()));
    }

    SourceLine at(int otherLine) {
        return new SourceLine(className, method, file, otherLine);
    }

    public boolean isKnown() {
        return !className.isEmpty();
    }

    /** Returns text such as {@code Guard.java:48}. */
    public String text() {
        if (!isKnown()) {
            return "outside the scene's code";
        }
        return line > 0 ? file + ":" + line : className.replace('$', '.') + "." + method;
    }
}
