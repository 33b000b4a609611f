package timebox.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import timebox.api.ScenePlugin;
import timebox.frame.Event;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.physics.BodyWriter;
import timebox.physics.Ids;
import timebox.physics.PhysicsWorld;
import timebox.physics.WorldReader;
import timebox.physics.WorldRestorer;
import timebox.physics.state.BodyState;
import timebox.physics.state.Counts;
import timebox.physics.state.JointState;
import timebox.physics.state.SolverState;
import timebox.physics.state.WorldState;
import timebox.save.EngineState;
import timebox.save.Save;

/** Takes a scene from nothing to its first tick: afresh, or by the one way to restore that every load and resume shares. */
final class Startup {
    private record Step(Owner owner, Logic.Places places, Runnable work) {}

    private final SceneStage stage;
    private final Logic logic;
    private final PhysicsWorld world;
    private final Journal journal;

    Startup(SceneStage stage) {
        this.stage = stage;
        logic = stage.logic();
        world = stage.physics();
        journal = stage.journal();
    }

    BuiltWorld build(ScenePlugin plugin) {
        plugin.build(stage);
        stage.setBuilt();
        stage.entitiesById().forgetContacts();
        return BuiltWorld.of(stage);
    }

    void startAfresh() {
        List<SceneEntity> pickups = stage.items().endBuilding();
        logic.enter(Logic.Phase.STARTING);
        run(startSteps(pickups, false));
        stage.machines().startAll();
        logic.enter(Logic.Phase.PLAYING);
        stage.entitiesById().deliverContacts();
    }

    void restore(Save save, BuiltWorld built, Ordering ordering) {
        EngineState engine = save.engine();
        stage.setTick(save.tick());
        journal.record(new Event.SceneBuilt());
        world.setMuted(true);
        WorldPlan plan = restoreWorld(save, built);
        List<SceneEntity> pickups = stage.items().endBuilding();
        logic.enter(Logic.Phase.STARTING);
        engine.destroyed().forEach(name -> stage.machines().find(name).ifPresent(Machine::destroy));
        stage.saves().expect(save.participants(), engine.unregistered());
        stage.controls().restoreHeld(engine.keys());
        stage.dragging().setState(engine.drag());
        journal.record(new Event.WorldRestored(save.tick()));

        Probe probe = logic.probe();
        if (probe != null) {
            probe.interceptor().beforeSteps(probe);
        }
        stage.setLoading(true);
        List<Step> restoreSteps = restoreSteps();
        run(ordering.arrange(restoreSteps, startSteps(pickups, ordering.withholdsPickups())));
        stage.items().restoreAges(engine.waiting());
        stage.machines().startAll();
        stage.saves().tellAllRestored();
        stage.setLoading(false);
        if (probe != null) {
            probe.interceptor().afterSteps(probe);
            if (probe.interceptor().putsWorldBack()) {
                setBodies(plan, save);
            }
        }
        noteUnclaimedData(save);

        if (engine.random() != null) {
            stage.random().setState(engine.random());
        }
        restoreSolver(save.solver(), plan);
        world.setMuted(false);
        logic.enter(Logic.Phase.PLAYING);
        journal.record(new Event.LoadFinished());
    }

    private WorldPlan restoreWorld(Save save, BuiltWorld built) {
        Counts then = save.engine().built();
        if (then != null && !then.equals(built.unnamed())) {
            throw BadInputException.at(
                    List.of("engine", "built"),
                    "says that build made " + describe(then) + " with no id of their own, but it now makes "
                            + describe(built.unnamed())
                            + ". Their ids come from their order, so they no longer match. Use the scene as it was.");
        }
        WorldPlan plan = new WorldPlan(save.world(), save.engine().made(), built, stage);
        WorldState target = plan.state();
        Ids ids = world.ids();
        Set<String> builtJointsKept = target.joints().stream()
                .filter(joint -> joint.order() == 0)
                .map(JointState::id)
                .collect(Collectors.toSet());
        WorldRestorer.destroyJoints(world, joint -> !builtJointsKept.contains(ids.of(joint)));
        WorldRestorer.destroyBodies(
                world,
                save.world().removed().stream()
                        .map(ids::body)
                        .flatMap(Optional::stream)
                        .toList());
        for (WorldPlan.Planned planned : plan.bodies()) {
            BodyState body = planned.body();
            if (body.order() > 0 && ids.body(body.id()).isEmpty()) {
                ids.setCounts(new Counts(body.order() - 1, 0, 0)); // A set-up's logic is ordered by its body's place.
                if (planned.prefab() == null) {
                    BodyWriter.create(world, body);
                } else {
                    stage.entitiesById()
                            .spawn(body.id(), planned.prefab(), body.motion().position());
                }
            }
        }
        setBodies(plan, save);

        // One whose entity has been taken out of the save by hand is simply gone.
        save.engine().pickups().entrySet().stream()
                .flatMap(
                        pickup -> stage
                                .entitiesById()
                                .find(pickup.getKey())
                                .map(entity -> Map.entry(entity, pickup.getValue()))
                                .stream())
                .sorted(Comparator.comparingLong(pickup -> pickup.getKey().serial()))
                .forEach(pickup -> stage.items().remake(pickup.getKey(), pickup.getValue()));
        return plan;
    }

    private void setBodies(WorldPlan plan, Save save) {
        boolean rearranged = WorldRestorer.restore(world, plan.state());
        world.ids().setCounts(plan.counts(save.engine().made()));
        if (rearranged) {
            stage.entitiesById().reorder();
        }
        Iterator<SceneEntity> inOrder = stage.entitiesById().all().iterator();
        plan.bodies().forEach(planned -> inOrder.next().restore(planned.look(), planned.scale()));
    }

    private List<Step> restoreSteps() {
        return stage.saves().all().stream()
                .filter(registration -> stage.saves().unclaimed().containsKey(registration.id))
                .map(registration ->
                        step(registration.owner, () -> stage.saves().claim(registration.participant)))
                .toList();
    }

    private List<Step> startSteps(List<SceneEntity> pickups, boolean withhold) {
        List<Step> steps = new ArrayList<>();
        for (SceneEntity pickup : pickups) {
            steps.add(step(
                    logic.scene(),
                    withhold
                            ? () -> stage.items().withhold(pickup)
                            : () -> stage.items().start(pickup)));
        }
        for (Callbacks<SceneStage.StartStep>.Callback start : stage.startSteps().all()) {
            steps.add(step(start.owner, () -> {
                if (!start.isCancelled()) {
                    journal.around(new Event.StartStepRan(start.action.name()), start.action.action());
                }
            }));
        }
        return steps;
    }

    /** Steps take their places before they are arranged, so what they subscribe is in the same order under any arrangement. */
    private Step step(Owner owner, Runnable work) {
        return new Step(owner, logic.reserve(Logic.PLACES_PER_STEP), work);
    }

    private void run(List<Step> steps) {
        stage.setStepCount(steps.size());
        for (Step step : steps) {
            if (!step.owner().hasEnded()) {
                logic.as(step.owner(), step.places(), () -> logic.call(step.owner(), step.work()));
            }
        }
    }

    private void noteUnclaimedData(Save save) {
        List<String> withoutData = stage.saves().all().stream()
                .map(registration -> registration.id)
                .filter(id -> !save.participants().containsKey(id))
                .toList();
        Set<String> unclaimed = stage.saves().unclaimed().keySet();
        if (!unclaimed.isEmpty()) {
            journal.record(new Event.Notice("The save has data for "
                    + Names.list(unclaimed.stream().map(Names::quote).toList())
                    + ", which nothing has registered for. It is kept until something does."
                    + Names.hint(unclaimed.iterator().next(), withoutData)));
        }
    }

    private void restoreSolver(@Nullable SolverState solver, WorldPlan plan) {
        if (solver != null && WorldRestorer.restoreSolver(world, solver)) {
            return;
        }
        String cause;
        if (solver == null) {
            WorldReader.visibleState(
                    world); // Refuses what applying a solver state would have: values that no step can take.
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

    private static String describe(Counts counts) {
        return counts.bodies() + " bodies, " + counts.fixtures() + " fixtures and " + counts.joints() + " joints";
    }
}
