package timebox.physics.state;

/** Something that the physics cannot do, or cannot save. The message names the body or joint and the cause. */
public final class PhysicsException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public PhysicsException(String message) {
        super(message);
    }

    /** Returns a copy whose message begins with the thing at fault, such as {@code Body "crate"}. */
    public PhysicsException about(String kind, String id) {
        return new PhysicsException(kind + " \"" + id + "\": " + getMessage());
    }

    public static void requireFinite(String what, float value) {
        if (!Float.isFinite(value)) {
            throw new PhysicsException("The " + what + " is " + value + ", but must be a finite number.");
        }
    }

    static void requireNotNegative(String what, float value) {
        if (!(value >= 0) || Float.isInfinite(value)) {
            throw new PhysicsException("The " + what + " is " + value + ", but must be a finite number, 0 or more.");
        }
    }
}
