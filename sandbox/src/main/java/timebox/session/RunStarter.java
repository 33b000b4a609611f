package timebox.session;

import java.util.Map;
import java.util.function.Function;
import timebox.catalog.SceneEntry;
import timebox.catalog.Source;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.save.SaveDocument;
import timebox.timeline.TakePlayer;
import timebox.timeline.history.TakeNode;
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

    /** Leaves the run, and replaces it with a fresh one. */
    static void startFresh(Simulation simulation, SceneEntry entry, Map<String, String> options, long seed) {
        TakePlayer fresh = TakePlayer.start(entry::create, Origin.fresh(entry.id(), options, seed));
        fresh.run().frame(); // Drawing the first frame can fail too.
        simulation.goLive(entry, fresh, TakeChanges.startFresh(simulation.leave(), fresh.take()), null);
        simulation.recent().log(fresh.run().journal());
    }

    /** Replaces the run with one loaded from a save. If the old take had a recording, the new one is recorded too. */
    static void load(Simulation simulation, Source.Saved saved, Ordering ordering) {
        load(simulation, saved, origin -> TakePlayer.start(saved.entry()::create, origin), ordering);
    }

    /** Loads a save, and pauses for the user to step through that load. */
    static void walkThroughLoad(Simulation simulation, SaveDocument save, Ordering ordering) {
        SceneEntry entry = simulation.scene().requireEntry();
        load(
                simulation,
                new Source.Saved(save, entry),
                origin -> TakePlayer.startWithPictures(entry::create, origin),
                ordering);
        simulation.beginWalk(Walk.of(save, simulation.player().run().journal()));
    }

    private static void load(
            Simulation simulation, Source.Saved saved, Function<Origin, TakePlayer> start, Ordering ordering) {
        SaveDocument save = saved.document();
        TakePlayer loaded = save.loading(() -> start.apply(Origin.load(save.save(), ordering)));
        TakeTree before;
        if (saved.entry().id().equals(simulation.scene().id())) {
            before = simulation.takes();
            simulation.recent().clearDropped();
        } else {
            before = simulation.leave();
        }
        if (before.current().flatMap(TakeNode::recording).isPresent()) {
            loaded.record();
        }
        simulation.goLive(
                saved.entry(), loaded, TakeChanges.load(before, save, loaded.take(), simulation.isLive()), save);
        simulation.recent().log(loaded.run().journal());
    }
}
