package timebox.physics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import timebox.physics.jbox2d.SolverTransfer;
import timebox.physics.state.BodyState;
import timebox.physics.state.Fingerprint;
import timebox.physics.state.SolverState;
import timebox.physics.state.WorldSettings;
import timebox.physics.state.WorldState;

/** Reads the state of a whole world that is between steps. {@link WorldRestorer} does the opposite. */
public final class WorldReader {
    private WorldReader() {}

    public static WorldState visibleState(PhysicsWorld world) {
        List<BodyState> bodies = new ArrayList<>(world.getBodyCount());
        world.check(body -> bodies.add(BodyReader.read(body, world.ids())));
        return new WorldState(
                WorldSettings.of(world),
                Collections.unmodifiableList(bodies),
                world.ids().joints().stream()
                        .map(joint -> JointReader.read(joint, world.ids()))
                        .toList());
    }

    /** Returns the hidden state of a world whose visible state has just been read. */
    public static SolverState solverState(PhysicsWorld world, WorldState visible) {
        return SolverTransfer.save(
                Fingerprint.of(visible),
                world,
                world.ids().bodies(),
                world.ids().joints());
    }

    /** Returns the {@link Fingerprint} of the visible state, without keeping that state in memory. */
    public static long fingerprint(PhysicsWorld world) {
        Fingerprint print = new Fingerprint(WorldSettings.of(world));
        world.check(body -> print.add(BodyReader.read(body, world.ids())));
        world.ids().joints().forEach(joint -> print.add(JointReader.read(joint, world.ids())));
        return print.value();
    }
}
