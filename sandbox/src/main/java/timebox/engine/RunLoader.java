package timebox.engine;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import timebox.api.ScenePlugin;
import timebox.engine.entity.SceneEntity;
import timebox.engine.level.LevelChanger;
import timebox.engine.load.BuiltWorld;
import timebox.engine.load.Migration;
import timebox.engine.load.Steps;
import timebox.engine.load.WorldLoader;
import timebox.engine.participant.Participants;
import timebox.engine.schedule.FailureText;
import timebox.engine.schedule.Phase;
import timebox.engine.schedule.RunObserver;
import timebox.engine.schedule.SceneThread;
import timebox.engine.stage.OptionValues;
import timebox.engine.stage.RunParts;
import timebox.engine.stage.SceneStage;
import timebox.frame.Event;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.save.EngineState;
import timebox.save.Save;

/**
 * Takes a scene from nothing to its first frame, either afresh or from a save. Start at {@link #load}: loading,
 * resuming from a keyframe and auditing all go through it.
 */
final class RunLoader {
    /**
     * The run to make.
     *
     * @param plugin a new instance of the scene
     * @param withPictures whether each event of the start or load carries the canvas
     * @param interceptor null unless the run is for the audit
     */
    record Request(
            ScenePlugin plugin,
            SceneInfo scene,
            Origin origin,
            boolean withPictures,
            Probe.@Nullable LoadInterceptor interceptor) {}

    private static final int MOST_CHANGES_NAMED = 8;

    private final Request request;
    private final RunParts parts;
    private final Steps steps;
    private final LevelChanger levels;
    private final @Nullable Probe probe;

    private RunLoader(Request request, RunParts parts, BuiltWorld built, @Nullable Probe probe) {
        this.request = request;
        this.parts = parts;

        this.probe = probe;
        steps = new Steps(parts.context, parts.journal, parts.participants, parts.pickups, parts.startSteps);
        levels = new LevelChanger(parts, steps, built, request.origin().seed());
    }

    /** Makes a new run from a save. The numbers are those of "A load" in the architecture guide. */
    static Run load(Request request, Save given) {
        // 1. Let the scene migrate an older save.
        Migration.Result migrated = migrate(request, given);
        Save save = migrated.save();
        // 2. Build the scene afresh. A field that was not saved now has its first value, as after a restart.
        RunLoader loader = buildScene(request, save.options(), migrated.changes());
        try {
            // 3. Run the saved level's set-up, and bring the world to the save.
            WorldLoader world = loader.restoreWorld(save);
            // 4. Run the start steps and the restore steps.
            loader.restoreLogic(save, world);
            // 5. Set the random generator and the solver's hidden state.
            loader.restoreRandomAndSolver(save, world);
            // 6. The caller swaps the new run in. Until then the old one is untouched.
            return loader.finish();
        } catch (BadInputException refusal) {
            throw refusal;
        } catch (Throwable thrown) {
            SceneThread.check();
            throw new BadInputException(loader.describeFailure(thrown), thrown);
        }
    }

    private String describeFailure(Throwable thrown) {
        String asked = parts.displays.failedAsking();
        String cause = FailureText.describe(thrown).replaceFirst("\\.?$", ".");
        if (asked.isEmpty()) {
            return cause;
        }
        return "Once it was restored, the scene failed to give " + asked + ": " + cause
                + (thrown instanceof NullPointerException
                        ? " A field that is not saved may still be null, and a removed entity is restored as null."
                        : "");
    }

    /** Makes a new run at tick 0. */
    static Run startFresh(Request request) {
        RunLoader loader = buildScene(request, request.origin().options(), List.of());
        return SceneFailure.guard(SceneFailure.heading(request.scene().id(), "as it started"), () -> {
            loader.startLogic();
            return loader.finish();
        });
    }

    private static Migration.Result migrate(Request request, Save given) {
        SceneInfo scene = request.scene();
        return Migration.upToDate(given, request.plugin(), scene.id(), scene.version());
    }

    /** Makes a new stage and world, and runs the scene's {@code build} on them with the run's first seed. */
    private static RunLoader buildScene(Request request, Map<String, String> options, List<String> migrated) {
        SceneInfo scene = request.scene();
        OptionValues values = new OptionValues(scene.id(), scene.options(), options);
        SceneStage stage = new SceneStage(values, request.origin().seed());
        RunParts parts = stage.parts();
        Probe.LoadInterceptor interceptor = request.interceptor();
        Probe probe = interceptor == null ? null : Probe.attach(request.plugin(), stage, interceptor);
        noteMigration(request, migrated, parts);
        BuiltWorld built = SceneFailure.guard(SceneFailure.heading(scene.id(), "in build"), () -> {
            request.plugin().build(stage);
            parts.contacts.clear();
            return BuiltWorld.of(parts.entities);
        });
        parts.journal.setWithPictures(request.withPictures());
        return new RunLoader(request, parts, built, probe);
    }

    private WorldLoader restoreWorld(Save save) {
        parts.context.enter(Phase.RESPAWNING);
        parts.countdowns.jumpTo(save.tick());
        parts.journal.record(new Event.SceneBuilt());
        parts.world.setMuted(true); // Moving bodies into place must not count as contacts.

        levels.load(save);
        WorldLoader world =
                new WorldLoader(parts.context, parts.entities, parts.prefabs, parts.sprites, levels.built(), save);
        world.destroyRemoved();
        world.respawn();
        world.setValues();
        parts.pickupRegistry.sortViews();
        parts.pickups.remake(save.engine().pickups());
        return world;
    }

    private void restoreLogic(Save save, WorldLoader world) {
        List<SceneEntity> placed = parts.pickups.endBuilding();
        parts.context.enter(Phase.RESTORING);
        EngineState engine = save.engine();
        parts.machines.destroy(engine.destroyed());
        parts.participants.expect(save.participants(), engine.unregistered());
        parts.controls.restoreHeld(engine.keys());
        parts.pointer.restore(engine.pointer());
        parts.dragging.setState(engine.drag());
        parts.camera.restore(engine.camera());
        parts.journal.record(new Event.WorldRestored(save.tick()));

        parts.countdowns.restore(engine.countdowns());
        parts.countdowns.reportRestored(engine.countdowns());
        RunObserver observer = parts.context.observer();
        observer.beforeLoadSteps();
        Ordering ordering = request.origin().ordering();
        // A machine's restore step calls Machine.restoreState, and that calls its state's onRestoreState.
        steps.run(ordering.arrange(steps.restoreSteps(), steps.startSteps(placed, ordering.withholdsPickups())));
        // A start step or an onEnable runs again in a load, and must not restart a countdown or move the camera.
        parts.countdowns.restore(engine.countdowns());
        parts.camera.restore(engine.camera());
        parts.waitingRequests.restoreAges(engine.waiting(), save.tick());
        parts.machines.startAll(); // Machines with no saved data enter their default states.
        parts.participants.notifyAllRestored(owner -> true);
        levels.restoreRequest(engine.levels());
        observer.afterLoadSteps();
        if (observer.putsWorldBack()) {
            world.setValues();
        }
        noteUnclaimedData(save);
    }

    /** This comes last, because the steps may have drawn random numbers or woken bodies. */
    private void restoreRandomAndSolver(Save save, WorldLoader world) {
        Long random = save.engine().random();
        if (random != null) {
            parts.random.setState(random);
        }
        world.restoreSolver(parts.journal);
        parts.world.setMuted(false);
        parts.context.enter(Phase.PLAYING);
        parts.journal.record(new Event.LoadFinished());
    }

    /** Does for a fresh run what steps 3 to 5 do for a load. */
    private void startLogic() {
        levels.enterFirst();
        List<SceneEntity> placed = parts.pickups.endBuilding();
        parts.context.enter(Phase.STARTING);
        steps.run(steps.startSteps(placed, false));
        parts.machines.startAll();
        parts.context.enter(Phase.PLAYING);
        parts.contacts.deliver();
    }

    private Run finish() {
        parts.journal.setWithPictures(false);
        return new Run(request.scene(), request.plugin().getClass(), request.origin(), parts, levels, probe);
    }

    private static void noteMigration(Request request, List<String> changes, RunParts parts) {
        SceneInfo scene = request.scene();
        Save given = request.origin().save();
        if (given != null && given.sceneVersion() != scene.version()) {
            parts.journal.record(new Event.Notice("This save is from version " + given.sceneVersion() + " of "
                    + scene.id() + ", and was migrated to version " + scene.version() + describe(changes)
                    + ". The file is unchanged."));
        }
    }

    private static String describe(List<String> changes) {
        int shown = Math.min(changes.size(), MOST_CHANGES_NAMED);
        return changes.isEmpty()
                ? ", which changed nothing in it"
                : ": " + String.join("; ", changes.subList(0, shown))
                        + (shown < changes.size() ? "; and " + (changes.size() - shown) + " more changes" : "");
    }

    private void noteUnclaimedData(Save save) {
        Set<String> unclaimed = parts.participants.unclaimed().keySet();
        if (unclaimed.isEmpty()) {
            return;
        }
        List<String> withoutData = parts.participants.all().stream()
                .map(Participants.Registration::id)
                .filter(id -> !save.participants().containsKey(id))
                .toList();
        parts.journal.record(new Event.Notice("The save has data for "
                + Names.list(unclaimed.stream().map(Names::quote).toList())
                + ", which nothing has registered for. It is kept until something does."
                + Names.hint(unclaimed.iterator().next(), withoutData)));
    }
}
