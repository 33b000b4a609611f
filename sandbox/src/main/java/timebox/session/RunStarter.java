package timebox.session;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import timebox.api.ScenePlugin;
import timebox.catalog.SceneEntry;
import timebox.catalog.Source;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.paint.Cue;
import timebox.save.SaveDocument;
import timebox.timeline.TakePlayer;
import timebox.timeline.history.Load;
import timebox.timeline.history.SaveMark;
import timebox.timeline.history.TakeReplayer;
import timebox.timeline.history.TakeTree;

/** Starts a new run on the scene thread, fresh or from a save. If that fails, the old run is left as it was. */
final class RunStarter {
    private RunStarter() {}

    /** Starts a scene afresh and running, and ends any demo. */
    static void open(Simulation simulation, SceneEntry entry, Map<String, String> options, long seed) {
        startFresh(simulation, entry, options, seed);
        simulation.setDemo(null);
        simulation.setPaused(false);
    }

    /** Leaves the run, and replaces it with a fresh one. The takes stay if the scene is the same. */
    static void startFresh(Simulation simulation, SceneEntry entry, Map<String, String> options, long seed) {
        startFresh(simulation, entry, options, seed, isOpen(simulation, entry));
    }

    static void startFresh(
            Simulation simulation, SceneEntry entry, Map<String, String> options, long seed, boolean keepTakes) {
        TakePlayer fresh =
                TakePlayer.start(TakeReplayer.scenesAfter(List.of(), entry), Origin.fresh(entry.id(), options, seed));
        fresh.run().frame(); // Drawing the first frame can fail too.
        TakeTree before = keepTakes ? simulation.leaveRun() : simulation.leave();
        simulation.goLive(entry, fresh, TakeChanges.startFresh(before, fresh.take(), entry), null);
        simulation.recent().log(fresh.run().journal());
    }

    /**
     * Replaces the run with one loaded from a save. If the old take was recorded, the new one is too.
     *
     * @param restart whether the scene's static fields start again, as after a restart of the game
     */
    static void load(Simulation simulation, Source.Saved saved, Ordering ordering, boolean restart) {
        load(simulation, saved, TakePlayer::start, ordering, restart);
    }

    /** Loads a save, and pauses for the user to step through that load. */
    static void walkThroughLoad(Simulation simulation, SaveDocument save, Ordering ordering) {
        SceneEntry entry = simulation.scene().requireEntry();
        load(simulation, new Source.Saved(save, entry), TakePlayer::startWithPictures, ordering, false);
        simulation.beginWalk(Walk.of(save, simulation.player().run().journal()));
    }

    private static void load(
            Simulation simulation,
            Source.Saved saved,
            BiFunction<Supplier<ScenePlugin>, Origin, TakePlayer> start,
            Ordering ordering,
            boolean restart) {
        SaveDocument save = saved.document();
        SceneEntry entry = saved.entry();
        boolean sameScene = isOpen(simulation, entry);
        TakeTree tree = simulation.takes();
        Load load = sameScene
                ? new Load(
                        tree.markOf(save).map(SaveMark::moment).orElse(null),
                        simulation.moment().orElse(null),
                        restart)
                : new Load(null, null, restart);
        Supplier<ScenePlugin> scenes = TakeReplayer.scenesAfter(TakeReplayer.playedBefore(tree, load, entry), entry);
        TakePlayer loaded = save.loading(() -> start.apply(scenes, Origin.load(save.save(), ordering)));
        if (sameScene) {
            simulation.recent().clearDropped();
        } else {
            tree = simulation.leave();
        }
        simulation.goLive(entry, loaded, TakeChanges.load(tree, load, loaded.take(), entry), save);
        simulation.recent().log(loaded.run().journal());
        simulation.cue(Cue.LOADED);
    }

    private static boolean isOpen(Simulation simulation, SceneEntry entry) {
        return entry.id().equals(simulation.scene().id());
    }
}
