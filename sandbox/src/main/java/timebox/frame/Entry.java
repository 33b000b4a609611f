package timebox.frame;

import org.jspecify.annotations.Nullable;

/**
 * A line of the journal.
 *
 * @param tick the tick in which it happened
 * @param after what the inspector shows right after it
 * @param picture the half-restored canvas, for the walk through a load
 */
public record Entry(
        long tick, Event event, Inspection after, @Nullable Picture picture) {}
