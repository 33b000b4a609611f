package timebox.engine.schedule;

/** A range of the numbers that put callbacks in order. The package's description has an example. */
public final class NumberRange {
    /** How many numbers are reserved for one step of a load. */
    public static final long PER_STEP = 1L << 32;

    /** How many numbers are reserved for the callback of one pickup request. */
    public static final long PER_REQUEST = 1L << 12;

    private long next;

    NumberRange(long first) {
        next = first;
    }

    long next() {
        return next++;
    }

    /** Takes the next numbers out of this range, and returns them as a range of their own. */
    NumberRange reserve(long count) {
        next += count;
        return new NumberRange(next - count);
    }
}
