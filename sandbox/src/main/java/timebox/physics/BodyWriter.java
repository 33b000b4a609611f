package timebox.physics;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jbox2d.common.Transform;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.Fixture;
import org.jspecify.annotations.Nullable;
import timebox.physics.jbox2d.Attachments;
import timebox.physics.jbox2d.BodyMass;
import timebox.physics.jbox2d.Proxies;
import timebox.physics.jbox2d.Shapes;
import timebox.physics.state.BodyMotion;
import timebox.physics.state.BodySettings;
import timebox.physics.state.BodyState;
import timebox.physics.state.FixtureState;
import timebox.physics.state.PhysicsException;

/** Makes a body, or overwrites its visible state. */
public final class BodyWriter {
    private BodyWriter() {}

    /** Makes a body in the state given, under that state's id. */
    public static Body create(PhysicsWorld world, BodyState state) {
        Body body = createBlank(world, state.id());
        write(body, state, world.ids());
        Proxies.make(world, body);
        return body;
    }

    static Body createBlank(PhysicsWorld world, String id) {
        BodyDef definition = new BodyDef();
        definition.active = false;
        return world.createBody(id, definition);
    }

    /** Overwrites a body that is not in the broad phase. The caller puts it there afterwards. */
    static void write(Body body, BodyState state, Ids ids) {
        BodySettings settings = state.settings();
        body.m_type = settings.type();
        body.m_flags = Body.e_awakeFlag
                | (settings.bullet() ? Body.e_bulletFlag : 0)
                | (settings.fixedRotation() ? Body.e_fixedRotationFlag : 0)
                | (settings.allowSleep() ? Body.e_autoSleepFlag : 0);
        body.m_linearDamping = settings.linearDamping();
        body.m_angularDamping = settings.angularDamping();
        body.m_gravityScale = settings.gravityScale();
        body.m_userData = userData(settings.userData(), body.m_userData);
        writeFixtures(body, state.fixtures(), ids);
        body.resetMassData();
        BodySettings.Mass mass = settings.mass();
        if (mass != null) {
            BodyMass.set(body, mass);
        }
        setMotion(body, state.motion());
        body.m_flags |= settings.active() ? Body.e_activeFlag : 0;
    }

    /** Returns the user data to keep. A save holds only strings, so an object of the scene's own is left in place. */
    static @Nullable Object userData(@Nullable String saved, @Nullable Object present) {
        return saved != null || present instanceof String ? saved : present;
    }

    private static void writeFixtures(Body body, List<FixtureState> states, Ids ids) {
        Fixture only = body.m_fixtureCount == 1 && states.size() == 1 ? body.m_fixtureList : null;
        if (only != null
                && ids.isNamed(only, states.get(0).id())
                && Shapes.fits(only.m_shape, states.get(0).shape())) {
            write(only, states.get(0)); // By far the most common case, and it needs no bookkeeping.
            return;
        }
        if (body.m_fixtureCount == 0 && states.size() == 1) {
            Fixture first = Shapes.attach(body, states.get(0).shape());
            writeMaterial(first, states.get(0));
            ids.nameFixtures(body, Map.of(states.get(0).id(), first));
            return;
        }
        Map<String, Fixture> unused = ids.namedFixtures(body);
        Set<Fixture> unwanted = new LinkedHashSet<>(Attachments.fixturesOf(body));
        Map<String, Fixture> named = new LinkedHashMap<>();
        for (FixtureState state : states) {
            Fixture fixture = unused.remove(state.id());
            if (fixture == null || !Shapes.fits(fixture.m_shape, state.shape())) {
                fixture = Shapes.attach(body, state.shape());
            }
            write(fixture, state);
            unwanted.remove(fixture);
            if (named.put(state.id(), fixture) != null) {
                throw new PhysicsException("Two fixtures have the id \"" + state.id() + "\".");
            }
        }
        unwanted.forEach(body::destroyFixture);
        body.m_fixtureList = null;
        for (Fixture fixture : named.values()) {
            fixture.m_next = body.m_fixtureList;
            body.m_fixtureList = fixture;
        }
        ids.nameFixtures(body, named);
    }

    private static void write(Fixture fixture, FixtureState state) {
        if (!Shapes.read(fixture.m_shape).equals(state.shape())) {
            Shapes.write(fixture.m_shape, state.shape());
        }
        writeMaterial(fixture, state);
    }

    private static void writeMaterial(Fixture fixture, FixtureState state) {
        fixture.m_density = state.density();
        fixture.m_friction = state.friction();
        fixture.m_restitution = state.restitution();
        fixture.m_isSensor = state.sensor();
        fixture.m_filter.categoryBits = state.categoryBits();
        fixture.m_filter.maskBits = state.maskBits();
        fixture.m_filter.groupIndex = state.groupIndex();
        fixture.m_userData = userData(state.userData(), fixture.m_userData);
    }

    private static void setMotion(Body body, BodyMotion motion) {
        body.m_xf.set(motion.position().toVec2(), motion.angle());
        Transform.mulToOutUnsafe(body.m_xf, body.m_sweep.localCenter, body.m_sweep.c);
        body.m_sweep.c0.set(body.m_sweep.c);
        body.m_sweep.a = motion.angle();
        body.m_sweep.a0 = motion.angle();
        body.m_linearVelocity.set(motion.velocity().toVec2());
        body.m_angularVelocity = motion.spin();
    }
}
