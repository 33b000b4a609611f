package timebox.engine.entity;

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
 * @param shape the outline at scale 1, if a builder made the body. Resizing always starts from it, so rounding errors
 *     do not add up, and the save needs only the scale
 */
public record Baseline(
        BodyState body, Look look, float scale, @Nullable Geometry shape) {
    /** The baseline of a body that was made in play with no prefab. */
    public static final Baseline BLANK =
            new Baseline(new BodyState("", 0, BodyMotion.REST, BodySettings.DEFAULT, List.of()), Look.PLAIN, 1, null);

    public static String shapeId(String bodyId) {
        return bodyId + "/shape";
    }

    /** Returns a prefab's baseline, which has one fixture, for the entity with this id and perhaps another position. */
    public Baseline copyFor(String id, @Nullable Point position) {
        FixtureState fixture = body.fixtures().get(0);
        BodyMotion motion = position == null ? body.motion() : body.motion().at(position);
        return new Baseline(
                new BodyState(id, 0, motion, body.settings(), List.of(fixture.with(shapeId(id), fixture.shape()))),
                look,
                scale,
                shape);
    }

    /** Returns the fixtures that the body has at a scale, if nothing else has been done to them. */
    public List<FixtureState> fixturesAt(float newScale) {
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
