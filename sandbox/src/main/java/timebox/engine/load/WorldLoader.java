package timebox.engine.load;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import timebox.engine.entity.Entities;
import timebox.engine.entity.Prefabs;
import timebox.engine.entity.SceneEntity;
import timebox.engine.entity.Sprites;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Journal;
import timebox.frame.Event;
import timebox.io.BadInputException;
import timebox.physics.BodyWriter;
import timebox.physics.Ids;
import timebox.physics.PhysicsWorld;
import timebox.physics.WorldReader;
import timebox.physics.WorldRestorer;
import timebox.physics.state.BodyState;
import timebox.physics.state.Counts;
import timebox.physics.state.JointState;
import timebox.physics.state.SolverState;
import timebox.save.Save;
import timebox.save.SavedLevels;

/** Brings a freshly built world to the state in a save. It works in place, so the scene's references stay valid. */
public final class WorldLoader {
    private final PhysicsWorld world;
    private final Entities entities;
    private final Prefabs prefabs;
    private final CallContext context;
    private final BuiltWorld built;
    private final Save save;
    private final WorldPlan plan;

    /** Checks that the save fits the freshly built world, and changes nothing yet. */
    public WorldLoader(
            CallContext context, Entities entities, Prefabs prefabs, Sprites sprites, BuiltWorld built, Save save) {
        requireSameUnnamed(save.engine().built(), built.unnamed());
        this.entities = entities;
        this.prefabs = prefabs;
        this.context = context;
        this.built = built;
        this.save = save;
        world = entities.world();
        plan = new WorldPlan(save.world(), save.engine().made(), built, prefabs.all(), sprites, id -> false);
    }

    /** Destroys the built bodies and joints that the saved run no longer had. */
    public void destroyRemoved() {
        Ids ids = world.ids();
        Set<String> builtJointsKept = plan.state().joints().stream()
                .filter(built::has)
                .map(JointState::id)
                .collect(Collectors.toSet());
        WorldRestorer.destroyJoints(world, joint -> !builtJointsKept.contains(ids.of(joint)));
        WorldRestorer.destroyBodies(
                world,
                save.world().removed().stream()
                        .map(ids::body)
                        .flatMap(Optional::stream)
                        .toList());
    }

    /** Makes the bodies that were made in play again, oldest first. The set-ups of their prefabs run. */
    public void respawn() {
        Ids ids = world.ids();
        SavedLevels.Visit visit = save.engine().levels().visit();
        Set<String> inLevel = visit == null ? Set.of() : Set.copyOf(visit.spawned());
        for (WorldPlan.Planned planned : plan.bodies()) {
            BodyState body = planned.body();
            if (body.order() > 0 && ids.body(body.id()).isEmpty()) {
                // Give the body its saved place in the order of creation. Its set-up's callbacks are sorted by that.
                ids.setCounts(new Counts(body.order() - 1, 0, 0));
                context.runAs(context.outerOwner(inLevel.contains(body.id())), () -> make(planned, world, prefabs));
            }
        }
    }

    static void make(WorldPlan.Planned planned, PhysicsWorld world, Prefabs prefabs) {
        BodyState body = planned.body();
        if (planned.prefab() == null) {
            BodyWriter.create(world, body);
        } else {
            prefabs.spawn(body.id(), planned.prefab(), body.motion().position());
        }
    }

    /** Gives every body, joint and entity its saved values. */
    public void setValues() {
        boolean rearranged = WorldRestorer.restore(world, plan.state());
        world.ids().setCounts(plan.counts(save.engine().made()));
        if (rearranged) {
            entities.reorder();
        }
        Iterator<SceneEntity> inOrder = entities.all().iterator();
        plan.bodies().forEach(planned -> inOrder.next().restore(planned.look(), planned.scale()));
    }

    /** Applies the solver's hidden state if the bodies and joints are still as saved. Otherwise gives a notice. */
    public void restoreSolver(Journal journal) {
        SolverState solver = save.solver();
        if (solver != null && WorldRestorer.restoreSolver(world, solver)) {
            return;
        }
        String cause;
        if (solver == null) {
            WorldReader.visibleState(world); // Reading refuses a value that would break the next step.
            cause = "The save has no solver state";
        } else if (solver.fits(plan.state())) {
            cause =
                    "The scene's own code moved or changed a body or a joint during the load, so the solver state was left out";
        } else {
            cause =
                    "The bodies or joints are not as saved (the save was edited, or the scene now builds others), so the solver state was left out";
        }
        WorldRestorer.findContacts(world);
        journal.record(new Event.Notice(cause + ". The run goes on, but not bit for bit as the original did."));
    }

    private static void requireSameUnnamed(@Nullable Counts then, Counts now) {
        if (then != null && !then.equals(now)) {
            throw BadInputException.at(
                    List.of("engine", "built"),
                    "says that build made " + describe(then) + " with no id of their own, but it now makes "
                            + describe(now)
                            + ". Their ids come from their order, so they no longer match. Use the scene as it was.");
        }
    }

    private static String describe(Counts counts) {
        return counts.bodies() + " bodies, " + counts.fixtures() + " fixtures and " + counts.joints() + " joints";
    }
}
