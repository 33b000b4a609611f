package timebox.physics.state;

/** Where a body is and how it moves: metres, radians, and each per second. */
public record BodyMotion(Point position, float angle, Point velocity, float spin) {
    public static final BodyMotion REST = new BodyMotion(Point.ZERO, 0, Point.ZERO, 0);

    public BodyMotion {
        PhysicsException.requireFinite("angle", angle);
        PhysicsException.requireFinite("spin", spin);
    }

    public BodyMotion at(Point place) {
        return new BodyMotion(place, angle, velocity, spin);
    }
}
