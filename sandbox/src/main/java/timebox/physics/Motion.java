package timebox.physics;

/** Where a body is and how it moves: metres, radians, and each per second. */
public record Motion(Point position, float angle, Point velocity, float spin) {
    public static final Motion REST = new Motion(Point.ZERO, 0, Point.ZERO, 0);

    public Motion {
        PhysicsException.requireFinite("angle", angle);
        PhysicsException.requireFinite("spin", spin);
    }

    public Motion at(Point place) {
        return new Motion(place, angle, velocity, spin);
    }
}
