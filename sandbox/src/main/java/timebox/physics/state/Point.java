package timebox.physics.state;

import org.jbox2d.common.Vec2;

/** A position or a vector, in metres. Unlike a {@code Vec2} it is finite and cannot change. */
public record Point(float x, float y) {
    public static final Point ZERO = new Point(0, 0);

    public Point {
        if (!Float.isFinite(x) || !Float.isFinite(y)) {
            throw new PhysicsException("The point " + x + ", " + y + " is not made of finite numbers.");
        }
    }

    public static Point of(Vec2 vector) {
        return new Point(vector.x, vector.y);
    }

    public Vec2 toVec2() {
        return new Vec2(x, y);
    }

    Point times(float factor) {
        return new Point(x * factor, y * factor);
    }
}
