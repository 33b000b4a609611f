package timebox.timeline.history;

/** Identifies a take in its {@link TakeTree}. A session never uses a number twice. The user sees its name instead. */
public record TakeId(int number) {}
