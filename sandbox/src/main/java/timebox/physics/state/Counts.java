package timebox.physics.state;

/** How many bodies, fixtures and joints have been numbered. */
public record Counts(long bodies, long fixtures, long joints) {
    public static final Counts NONE = new Counts(0, 0, 0);

    /** The highest count allowed. No run gets near it, and counting on from it cannot overflow. */
    public static final long MOST = 1L << 40;

    public Counts {
        if (Math.min(bodies, Math.min(fixtures, joints)) < 0 || Math.max(bodies, Math.max(fixtures, joints)) > MOST) {
            throw new PhysicsException("A count must be from 0 to " + MOST + ".");
        }
    }
}
