package timebox.frame;

import java.util.List;
import java.util.Map;

/** All that the canvas draws: each object's figure and pose, oldest object first, and the overlay. */
public final class Picture {
    /** Floats per object in a pose array: x, y, angle and scale. */
    public static final int POSE_SIZE = 4;

    private final List<Figure> figures;
    private final float[] poses;
    private final Overlay overlay;
    private final Map<String, Sprite> sprites;

    /** Takes the array over; the caller must not change it afterwards. */
    public Picture(List<Figure> figures, float[] poses, Overlay overlay, Map<String, Sprite> sprites) {
        this.figures = figures;
        this.poses = poses;
        this.overlay = overlay;
        this.sprites = sprites;
    }

    /** Returns the figures. One that has not changed is the same object from frame to frame, so it can key a cache. */
    public List<Figure> figures() {
        return figures;
    }

    /** Returns the place in {@link #figures} of the object with this id, or -1, by looking through them all. */
    public int indexOf(String id) {
        for (int i = 0; i < figures.size(); i++) {
            if (figures.get(i).id().equals(id)) {
                return i;
            }
        }
        return -1;
    }

    public float x(int index) {
        return poses[index * POSE_SIZE];
    }

    public float y(int index) {
        return poses[index * POSE_SIZE + 1];
    }

    /** Returns the angle in radians, anticlockwise, and not wrapped to one turn. */
    public float angle(int index) {
        return poses[index * POSE_SIZE + 2];
    }

    public float scale(int index) {
        return poses[index * POSE_SIZE + 3];
    }

    public Overlay overlay() {
        return overlay;
    }

    /** Returns the scene's sprites by the names that looks use. */
    public Map<String, Sprite> sprites() {
        return sprites;
    }
}
