package timebox.physics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jbox2d.common.Sweep;
import org.jbox2d.common.Transform;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.Filter;
import org.jbox2d.dynamics.Fixture;
import org.jspecify.annotations.Nullable;
import timebox.physics.state.BodyMotion;
import timebox.physics.state.BodySettings;
import timebox.physics.state.BodyState;
import timebox.physics.state.FixtureState;
import timebox.physics.state.PhysicsException;
import timebox.physics.state.Point;

/** Reads and writes the visible state of one body. */
public final class Bodies {
    private Bodies() {}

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
                    customMass(body),
                    textOf(body.m_userData));
            FixtureState[] fixtures = new FixtureState[body.m_fixtureCount];
            int index = 0;
            for (Fixture fixture : fixturesOf(body)) {
                fixtures[index++] = read(fixture, ids);
            }
            return new BodyState(id, ids.orderOf(body), motion, settings, List.of(fixtures));
        } catch (PhysicsException e) {
            throw e.about("Body", id);
        }
    }

    /** Makes a body in the state given, under that state's id. */
    public static Body create(PhysicsWorld world, BodyState state) {
        Body body = createBlank(world, state.id());
        write(body, state, world.ids());
        Proxies.make(world, body);
        return body;
    }

    /** Returns a body's fixtures, oldest first. */
    public static List<Fixture> fixturesOf(Body body) {
        if (body.m_fixtureCount == 1) {
            return List.of(body.m_fixtureList);
        }
        List<Fixture> fixtures = new ArrayList<>(body.m_fixtureCount);
        for (Fixture fixture = body.m_fixtureList; fixture != null; fixture = fixture.m_next) {
            fixtures.add(fixture);
        }
        Collections.reverse(fixtures);
        return fixtures;
    }

    static Body createBlank(PhysicsWorld world, String id) {
        BodyDef definition = new BodyDef();
        definition.active = false;
        return world.createBody(id, definition);
    }

    /** Overwrites a body that has no proxies, and makes none. */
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
            setMass(body, mass);
        }
        setMotion(body, state.motion());
        body.m_flags |= settings.active() ? Body.e_activeFlag : 0;
    }

    static @Nullable String textOf(@Nullable Object userData) {
        return userData instanceof String text ? text : null;
    }

    /** User data that is not a string belongs to the scene, and stays. */
    static @Nullable Object userData(@Nullable String saved, @Nullable Object present) {
        return saved != null || present instanceof String ? saved : present;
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
        Set<Fixture> unwanted = new LinkedHashSet<>(fixturesOf(body));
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

    /** Asks the library what the fixtures imply, and undoes all that the asking changes. */
    private static BodySettings.@Nullable Mass customMass(Body body) {
        BodySettings.Mass actual = massOf(body);
        Sweep sweep = new Sweep().set(body.m_sweep);
        Vec2 velocity = body.m_linearVelocity.clone();
        body.resetMassData();
        BodySettings.Mass implied = massOf(body);
        setMass(body, actual);
        body.m_sweep.set(sweep);
        body.m_linearVelocity.set(velocity);
        return actual.equals(implied) ? null : actual;
    }

    private static BodySettings.Mass massOf(Body body) {
        return new BodySettings.Mass(body.m_mass, body.m_I, Point.of(body.m_sweep.localCenter));
    }

    private static void setMass(Body body, BodySettings.Mass mass) {
        body.m_mass = mass.kilograms();
        body.m_invMass = mass.kilograms() == 0 ? 0 : 1 / mass.kilograms();
        body.m_I = mass.inertia();
        body.m_invI = mass.inertia() == 0 ? 0 : 1 / mass.inertia();
        body.m_sweep.localCenter.set(mass.centre().toVec2());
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
