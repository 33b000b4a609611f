package timebox.frame;

import java.util.List;
import org.jbox2d.dynamics.BodyType;
import timebox.physics.state.Geometry;

/** How an object is drawn, apart from where. Its parts are at scale 1. */
public record Figure(String id, BodyType type, List<Part> parts, Look look) {
    /** One fixture. */
    public record Part(Geometry geometry, boolean sensor) {}
}
