package timebox.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.frame.Look;
import timebox.physics.state.BodyMotion;
import timebox.physics.state.BodySettings;
import timebox.physics.state.BodyState;
import timebox.physics.state.FixtureState;
import timebox.physics.state.Geometry;
import timebox.physics.state.Point;

/**
 * A body as {@code build} or a prefab makes it. A save holds what differs from this.
 *
 * @param shape the outline, at scale 1, of the fixture that a builder gave it; resizing starts from that each time, so
 *     that rounding does not pile up and the save need not spell the outline out
 */
record Baseline(
        BodyState body, Look look, float scale, @Nullable Geometry shape) {
    /** What a body made in play with no prefab is compared with. */
    static final Baseline BLANK =
            new Baseline(new BodyState("", 0, BodyMotion.REST, BodySettings.DEFAULT, List.of()), Look.PLAIN, 1, null);

    static String shapeId(String bodyId) {
        return bodyId + "/shape";
    }

    /** Returns this pattern, which has one fixture, for a body with another id and perhaps another place. */
    Baseline as(String id, @Nullable Point position) {
        FixtureState fixture = body.fixtures().get(0);
        BodyMotion motion = position == null ? body.motion() : body.motion().at(position);
        return new Baseline(
                new BodyState(id, 0, motion, body.settings(), List.of(fixture.with(shapeId(id), fixture.shape()))),
                look,
                scale,
                shape);
    }

    /** Returns the fixtures that the body has at a scale, if nothing else has been done to them. */
    List<FixtureState> fixturesAt(float newScale) {
        if (newScale == scale) {
            return body.fixtures();
        }
        return body.fixtures().stream()
                .map(fixture -> fixture.with(fixture.id(), rescale(shape, fixture.shape(), scale, newScale)))
                .toList();
    }

    static Geometry rescale(@Nullable Geometry original, Geometry present, float from, float to) {
        return original != null && original.scaled(from).equals(present)
                ? original.scaled(to)
                : present.scaled(to / from);
    }
}
