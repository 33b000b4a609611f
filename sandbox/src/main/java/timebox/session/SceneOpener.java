package timebox.session;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import timebox.api.internal.DemoScript;
import timebox.catalog.SceneEntry;
import timebox.catalog.Source;
import timebox.session.async.Pending;
import timebox.timeline.history.TakeTree;

/** Replaces the run with another, once the guard allows it. {@link Scenes} and {@link HotReload} decide with what. */
final class SceneOpener {
    private final SceneQueue queue;
    private final UnsavedWorkGuard guard;
    private final TakeKeeper keeper;

    SceneOpener(SceneQueue queue, UnsavedWorkGuard guard, TakeKeeper keeper) {
        this.queue = queue;
        this.guard = guard;
        this.keeper = keeper;
    }

    Pending<?> allowLeaving() {
        return guard.allowLeaving();
    }

    boolean isStuck() {
        return queue.stuckAt().isPresent();
    }

    /** Starts a scene with its default options. */
    Pending<?> open(SceneEntry entry) {
        return open(entry, Map.of(), 1);
    }

    Pending<?> open(SceneEntry entry, Map<String, String> options, long seed) {
        return leaveFor(
                guard.allowStarting(entry.id()), simulation -> RunStarter.open(simulation, entry, options, seed));
    }

    Pending<?> open(Source.Recorded recorded) {
        return leaveFor(guard.allowLeaving(), simulation -> {
                    OpenScene scene = OpenScene.of(recorded);
                    TakeTree takes = recorded.takes().updateAll(take -> take.withCode(scene.code()));
                    simulation.scrub(scene, simulation.leave().replacedBy(takes));
                    simulation.tell(scene.entry() == null ? Message.notice(scene.absence()) : Message.CLEAR);
                })
                .thenRun(keeper::markAsOpened);
    }

    Pending<?> play(DemoScript demo) {
        return leaveFor(guard.allowRestarting(), simulation -> DemoHost.play(simulation, demo, Map.of()));
    }

    Pending<?> replayWithOptions(Map<String, String> changes) {
        return queue.run(
                "Replaying the same inputs",
                (simulation, progress) -> Replays.withOptions(simulation, changes, progress));
    }

    /** Replays the run with new code. The result says why the run does not fit that code, if it does not. */
    Pending<Optional<String>> replayWithCode(SceneEntry entry) {
        return queue.call(
                "Replaying with the new code", (simulation, progress) -> Replays.withCode(simulation, entry, progress));
    }

    private Pending<?> leaveFor(Pending<?> permission, Consumer<Simulation> start) {
        return permission.thenCompose(allowed ->
                queue.run(Job.Kind.REPLACES_RUN, "Opening", (simulation, progress) -> start.accept(simulation)));
    }
}
