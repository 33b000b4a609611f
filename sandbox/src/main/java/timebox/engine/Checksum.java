package timebox.engine;

import java.util.Map;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.World;
import timebox.frame.Inspection;
import timebox.physics.state.Digest;

/**
 * A cheap hash of a run at one tick, in two halves. A replay whose {@code behaviour} differs is a different
 * run. One whose {@code data} alone differs can still be resumed, because rewinding must not depend on save code.
 *
 * @param behaviour covers every body's motion, every machine's stack, the level, the countdowns and the random generator
 * @param data covers what participants save, and the watched values
 */
public record Checksum(int behaviour, int data) {
    public static Checksum unpack(long bits) {
        return new Checksum((int) (bits >>> 32), (int) bits);
    }

    public long pack() {
        return (long) behaviour << 32 | Integer.toUnsignedLong(data);
    }

    static Checksum of(World world, long randomState, Map<String, String> saved, Inspection inspection) {
        Digest behaviour = new Digest();
        for (Body body = world.getBodyList(); body != null; body = body.m_next) {
            behaviour.addBits(body.m_xf.p.x, body.m_xf.p.y);
            behaviour.addBits(body.m_linearVelocity.x, body.m_linearVelocity.y);
            behaviour.addBits(body.m_sweep.a, body.m_angularVelocity);
        }
        for (Inspection.Machine machine : inspection.machines()) {
            behaviour.add(machine.current());
            machine.beneath().forEach(stacked -> behaviour.add(stacked.state()));
        }
        inspection.countdowns().forEach(countdown -> behaviour.add(countdown.due()));
        if (!inspection.levels().isEmpty()) {
            behaviour.add(inspection.level());
        }
        behaviour.add(randomState);
        Digest data = new Digest();
        saved.values().forEach(text -> data.add(text.hashCode()));
        inspection.watches().forEach(watched -> data.add(Double.doubleToLongBits(watched.value())));
        inspection.texts().forEach(watched -> data.add(watched.text()));
        return new Checksum((int) behaviour.value(), (int) data.value());
    }
}
