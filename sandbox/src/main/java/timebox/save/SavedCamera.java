package timebox.save;

import org.jspecify.annotations.Nullable;
import timebox.physics.state.Point;

/**
 * The camera in a save.
 *
 * @param follows the id of the entity that it follows, if any
 */
public record SavedCamera(
        Point centre,
        float width,
        float height,
        @Nullable String follows,
        @Nullable Limits limits) {
    /** The edges that a following camera does not look beyond. */
    public record Limits(float left, float bottom, float right, float top) {
        public Limits {
            if (!(left < right && bottom < top) || !Float.isFinite(right - left + top - bottom)) {
                throw new IllegalArgumentException(
                        "The camera's limits are left, bottom, right and top, with left below"
                                + " right and bottom below top. They cannot be " + left + ", " + bottom + ", " + right
                                + " and " + top + ".");
            }
        }
    }

    public SavedCamera {
        requireSize(width, height);
    }

    public static void requireSize(float width, float height) {
        if (!(width > 0 && height > 0) || Float.isInfinite(width + height)) {
            throw new IllegalArgumentException(
                    "The camera's size must be more than 0, not " + width + " by " + height + ".");
        }
    }
}
