package timebox.grading;

import java.util.Comparator;

/**
 * Orders the files that one student handed in, oldest first.
 *
 * @param sequence Canvas's id of the file, or the digits of Blackboard's time of the attempt; else 0
 * @param copy the 2 of {@code Guard-2.java} or {@code Guard (2).java}; else 0
 * @param modified the file's time in milliseconds, which a download often resets, and so counts last
 */
public record Version(long sequence, int copy, long modified) implements Comparable<Version> {
    static final Version ONLY = new Version(0, 0, 0);

    private static final Comparator<Version> ORDER = Comparator.comparingLong(Version::sequence)
            .thenComparingInt(Version::copy)
            .thenComparingLong(Version::modified);

    @Override
    public int compareTo(Version other) {
        return ORDER.compare(this, other);
    }
}
