package timebox.physics;

import java.util.List;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Filter;
import org.jbox2d.dynamics.Fixture;
import org.jspecify.annotations.Nullable;
import timebox.physics.jbox2d.Attachments;
import timebox.physics.jbox2d.BodyMass;
import timebox.physics.jbox2d.Shapes;
import timebox.physics.state.BodyMotion;
import timebox.physics.state.BodySettings;
import timebox.physics.state.BodyState;
import timebox.physics.state.FixtureState;
import timebox.physics.state.PhysicsException;
import timebox.physics.state.Point;

/** Reads the visible state of one body. */
final class BodyReader {
    private BodyReader() {}

    static BodyState read(Body body, Ids ids) {
        String id = ids.of(body);
        try {
            BodyMotion motion = new BodyMotion(
                    Point.of(body.m_xf.p), body.m_sweep.a, Point.of(body.m_linearVelocity), body.m_angularVelocity);
            BodySettings settings = new BodySettings(
                    body.m_type,
                    body.isActive(),
                    body.isBullet(),
                    body.isFixedRotation(),
                    body.isSleepingAllowed(),
                    body.m_linearDamping,
                    body.m_angularDamping,
                    body.m_gravityScale,
                    BodyMass.customOf(body),
                    textOf(body.m_userData));
            FixtureState[] fixtures = new FixtureState[body.m_fixtureCount];
            int index = 0;
            for (Fixture fixture : Attachments.fixturesOf(body)) {
                fixtures[index++] = read(fixture, ids);
            }
            return new BodyState(id, ids.orderOf(body), motion, settings, List.of(fixtures));
        } catch (PhysicsException e) {
            throw e.about("Body", id);
        }
    }

    static @Nullable String textOf(@Nullable Object userData) {
        return userData instanceof String text ? text : null;
    }

    private static FixtureState read(Fixture fixture, Ids ids) {
        Filter filter = fixture.m_filter;
        return new FixtureState(
                ids.of(fixture),
                Shapes.read(fixture.m_shape),
                fixture.m_density,
                fixture.m_friction,
                fixture.m_restitution,
                fixture.m_isSensor,
                filter.categoryBits,
                filter.maskBits,
                filter.groupIndex,
                textOf(fixture.m_userData));
    }
}
