package timebox.physics.state;

/**
 * What the solver remembers between steps and a person cannot see: contacts and their impulses, sleep, pending forces,
 * and the broad phase. Without it a loaded world soon drifts from the original.
 */
public final class SolverState {
    /** The layout of {@link #bytes}. Raise it if {@code SolverTransfer} would misread older bytes, and keep reading those. */
    public static final int VERSION = 1;

    private final long fingerprint;
    private final byte[] bytes;
    private final int[] rowLengths;

    /** Takes the array over; the caller must not change it afterwards. */
    public SolverState(long fingerprint, byte[] bytes) {
        this(fingerprint, bytes, new int[0]);
    }

    /** Takes the arrays over. See {@link #rowLengths}. */
    public SolverState(long fingerprint, byte[] bytes, int[] rowLengths) {
        this.rowLengths = rowLengths;
        this.fingerprint = fingerprint;
        this.bytes = bytes;
    }

    /** Returns the {@link Fingerprint} of the only visible state that this fits. */
    public long fingerprint() {
        return fingerprint;
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    /**
     * Returns how many of the numbers in {@link #bytes} belong to each body, then 0, then how many to each contact. It
     * only helps to compress them, and is empty for a state that was read from a file.
     */
    public int[] rowLengths() {
        return rowLengths.clone();
    }

    public boolean fits(WorldState visible) {
        return Fingerprint.of(visible) == fingerprint;
    }
}
