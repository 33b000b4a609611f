package timebox.inspect.trace;

/** The lines of a method that have code, from its first to its last. Its declaration is at or above the first. */
public record MethodLines(SourceLine first, int last) {}
