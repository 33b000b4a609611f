package timebox.physics.state;

import org.jbox2d.dynamics.BodyType;
import org.jspecify.annotations.Nullable;

/**
 * All of a body but its motion and fixtures.
 *
 * @param mass null while it follows from the fixtures
 * @param userData null unless it is a string
 */
public record BodySettings(
        BodyType type,
        boolean active,
        boolean bullet,
        boolean fixedRotation,
        boolean allowSleep,
        float linearDamping,
        float angularDamping,
        float gravityScale,
        @Nullable Mass mass,
        @Nullable String userData) {
    /** The settings of a new {@code BodyDef}. */
    public static final BodySettings DEFAULT =
            new BodySettings(BodyType.STATIC, true, false, false, true, 0, 0, 1, null, null);

    public BodySettings {
        PhysicsException.requireFinite("linear damping", linearDamping);
        PhysicsException.requireFinite("angular damping", angularDamping);
        PhysicsException.requireFinite("gravity scale", gravityScale);
    }

    /** Kilograms, and the inertia about a centre that is relative to the body. */
    public record Mass(float kilograms, float inertia, Point centre) {
        public Mass {
            PhysicsException.requireNotNegative("mass", kilograms);
            PhysicsException.requireFinite("inertia", inertia);
        }
    }
}
