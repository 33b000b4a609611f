package timebox.timeline.history;

/** Identifies a take in its {@link TakeTree}. Takes are numbered from 1, and a number is never used twice. */
public record TakeId(int number) {}
