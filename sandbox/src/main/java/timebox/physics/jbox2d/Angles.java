package timebox.physics.jbox2d;

import org.jbox2d.common.MathUtils;
import org.jbox2d.common.Settings;

/**
 * JBox2D's sine and cosine, from its own table. JBox2D brings an angle into one turn with {@code %}, which is slow for
 * floats. A float's remainder is exact, and so is the subtraction in doubles here, so both pick the same entry.
 */
final class Angles {
    /** Below this many radians, a whole number of turns and the remainder both fit in a double's digits. */
    private static final float LARGEST = 1e6f;

    private Angles() {}

    static float sin(float angle) {
        return usesTable() ? fromTable(angle) : MathUtils.sin(angle);
    }

    static float cos(float angle) {
        return usesTable() ? fromTable(MathUtils.HALF_PI - angle) : MathUtils.cos(angle);
    }

    private static boolean usesTable() {
        return Settings.SINCOS_LUT_ENABLED && !Settings.SINCOS_LUT_LERP && Settings.FAST_ROUND;
    }

    private static float fromTable(float angle) {
        if (!(Math.abs(angle) < LARGEST)) {
            return MathUtils.sinLUT(angle);
        }
        double turn = MathUtils.TWOPI;
        float rest = Math.abs(angle) < MathUtils.TWOPI ? angle : (float) (angle - turn * (int) (angle / turn));
        float positive = rest < 0 ? rest + MathUtils.TWOPI : rest;
        int entry = (int) (positive / Settings.SINCOS_LUT_PRECISION + 0.5f);
        return MathUtils.sinLUT[entry < Settings.SINCOS_LUT_LENGTH ? entry : entry % Settings.SINCOS_LUT_LENGTH];
    }
}
