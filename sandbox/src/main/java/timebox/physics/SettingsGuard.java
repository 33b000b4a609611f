package timebox.physics;

import timebox.physics.state.PhysicsException;

/**
 * Is called in place of a scene's assignment to a field of JBox2D's {@code Settings}. Those fields are shared by every
 * scene in the process and are in no save, so a change would spoil other scenes' runs.
 */
public final class SettingsGuard {
    private SettingsGuard() {}

    public static void assign(int value, int current, String field) {
        requireUnchanged(value == current, field);
    }

    public static void assign(float value, float current, String field) {
        requireUnchanged(value == current, field);
    }

    private static void requireUnchanged(boolean same, String field) {
        if (!same) {
            throw new PhysicsException("A scene cannot change JBox2D's Settings." + field
                    + ": every other scene shares it, and no save holds it. Remove the assignment.");
        }
    }
}
