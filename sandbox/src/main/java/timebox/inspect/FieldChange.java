package timebox.inspect;

import timebox.inspect.trace.SourceLine;

/**
 * One change of a field.
 *
 * @param leg which of the replayed runs it was made in, counted from 0
 * @param tick the tick during which it was made
 * @param value the value after it, as a {@link FieldTable} would show it
 */
public record FieldChange(int leg, long tick, When when, String value, SourceLine line) {
    /** What the run was doing. */
    public enum When {
        /** A fresh scene was being built and started. */
        START,
        LOAD,
        PLAY
    }

    /** Returns the first frame that shows it. A tick's changes are seen in the frame after it. */
    public long frame() {
        return when == When.PLAY ? tick + 1 : tick;
    }
}
