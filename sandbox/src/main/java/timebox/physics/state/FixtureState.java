package timebox.physics.state;

import org.jspecify.annotations.Nullable;

/** A fixture. Its user data is null unless it is a string. */
public record FixtureState(
        String id,
        Geometry shape,
        float density,
        float friction,
        float restitution,
        boolean sensor,
        int categoryBits,
        int maskBits,
        int groupIndex,
        @Nullable String userData) {
    public FixtureState {
        PhysicsException.requireNotNegative("density", density);
        PhysicsException.requireNotNegative("friction", friction);
        PhysicsException.requireFinite("restitution", restitution);
    }

    /** Returns a fixture that collides with everything. */
    public static FixtureState of(
            String id, Geometry shape, float density, float friction, float restitution, boolean sensor) {
        return new FixtureState(id, shape, density, friction, restitution, sensor, 1, 0xFFFF, 0, null);
    }

    public FixtureState with(String newId, Geometry newShape) {
        return new FixtureState(
                newId, newShape, density, friction, restitution, sensor, categoryBits, maskBits, groupIndex, userData);
    }
}
