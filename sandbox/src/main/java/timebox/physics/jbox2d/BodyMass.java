package timebox.physics.jbox2d;

import org.jbox2d.common.Sweep;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jspecify.annotations.Nullable;
import timebox.physics.state.BodySettings;
import timebox.physics.state.Point;

/** Reads and sets a body's mass exactly.  JBox2D's own methods would round the inertia and change the velocity. */
public final class BodyMass {
    private BodyMass() {}

    /**
     * Returns the mass that the scene has set, or null if it is the one that the fixtures give. To find that out,
     * JBox2D has to recompute the mass, so this then puts back every value that the recomputing changed.
     */
    public static BodySettings.@Nullable Mass customOf(Body body) {
        BodySettings.Mass actual = massOf(body);
        Sweep sweep = new Sweep().set(body.m_sweep);
        Vec2 velocity = body.m_linearVelocity.clone();
        body.resetMassData();
        BodySettings.Mass implied = massOf(body);
        set(body, actual);
        body.m_sweep.set(sweep);
        body.m_linearVelocity.set(velocity);
        return actual.equals(implied) ? null : actual;
    }

    private static BodySettings.Mass massOf(Body body) {
        return new BodySettings.Mass(body.m_mass, body.m_I, Point.of(body.m_sweep.localCenter));
    }

    public static void set(Body body, BodySettings.Mass mass) {
        body.m_mass = mass.kilograms();
        body.m_invMass = mass.kilograms() == 0 ? 0 : 1 / mass.kilograms();
        body.m_I = mass.inertia();
        body.m_invI = mass.inertia() == 0 ? 0 : 1 / mass.inertia();
        body.m_sweep.localCenter.set(mass.centre().toVec2());
    }
}
