package timebox.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.api.ScenePlugin;
import timebox.io.BadInputException;
import timebox.lab.SaveLab;
import timebox.lab.Series;
import timebox.session.async.Pending;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.history.Fork;
import timebox.timeline.history.Load;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeReplayer;
import timebox.timeline.history.TakeTree;

/** Runs the save lab on the current take, and puts its runs on the timeline. The runs are takes in the tree. */
public final class SaveLabs {
    /**
     * A run that was loaded from one kind of save.
     *
     * @param worst its distance from the original in metres, for the furthest body
     * @param mean the same, averaged over the bodies
     */
    public record Outcome(TakeId take, long lastTick, Series worst, Series mean, int saveBytes, String notice) {}

    /** One run of the lab, with an outcome for each {@link SaveLab.Holding}. */
    public record Experiment(Setup setup, long tick, TakeId original, List<Outcome> outcomes) {}

    private final SceneQueue queue;
    private final Playhead playhead;
    private final Recordings recordings;
    private @Nullable Experiment last;

    SaveLabs(SceneQueue queue, Playhead playhead, Recordings recordings) {
        this.queue = queue;
        this.playhead = playhead;
        this.recordings = recordings;
        playhead.watch(now -> now.snapshot().scene(), scene -> last = null); // It holds the old scene's classes.
    }

    /** Returns the last experiment, unless the scene, its options or its seed have changed. */
    public Optional<Experiment> experiment() {
        Snapshot now = playhead.snapshot();
        return Optional.ofNullable(last)
                .filter(made -> made.setup().changeIn(now).isEmpty())
                .filter(made -> Stream.concat(
                                Stream.of(made.original()),
                                made.outcomes().stream().map(Outcome::take))
                        .allMatch(take -> now.takes()
                                .find(take)
                                .flatMap(TakeNode::recording)
                                .isPresent()));
    }

    /** Returns the outcome whose run is being scrubbed. */
    public Optional<Outcome> shownOutcome() {
        return experiment().stream()
                .flatMap(made -> made.outcomes().stream())
                .filter(outcome -> playhead.isScrubbing(outcome.take()))
                .findFirst();
    }

    /** Returns whether the timeline has one of the experiment's runs, which may be the original. */
    public boolean isOnTheTimeline() {
        return shownOutcome().isPresent()
                || experiment()
                        .filter(made -> playhead.isScrubbing(made.original()))
                        .isPresent();
    }

    /**
     * Saves at the frame under the playhead in three ways, loads each save, and plays the first against the original.
     */
    public Pending<?> run() {
        return recordings.startScrubbing().thenCompose(scrubbing -> runFromPlayhead());
    }

    /** Plays one of the experiment's runs against the original. */
    public void play(Outcome outcome) {
        experiment().ifPresent(made -> show(made, outcome).thenRun(() -> playhead.play(made.tick(), Long.MAX_VALUE)));
    }

    /** Scrubs the experiment to a tick. If none of its runs is on the timeline, the first is put there. */
    public void seek(long tick) {
        if (isOnTheTimeline()) {
            playhead.seek(tick);
        } else {
            experiment().ifPresent(made -> show(made, made.outcomes().get(0)).thenRun(() -> playhead.seek(tick)));
        }
    }

    private Pending<?> runFromPlayhead() {
        Snapshot now = playhead.snapshot();
        Setup setup = Setup.of(now).orElseThrow();
        playhead.stop();
        long tick = playhead.tick();
        // A second try begins from the original, and not from a run that has strayed.
        TakeId from = shownOutcome().isPresent()
                ? experiment().orElseThrow().original()
                : playhead.moment().orElseThrow().take();
        return queue.<Experiment>call(
                        "Resuming frame " + tick + " in three ways",
                        (simulation, progress) -> conduct(simulation, setup, from, tick, progress))
                .thenAccept(made -> {
                    last = made;
                    playhead.play(tick, Long.MAX_VALUE);
                });
    }

    private Pending<?> show(Experiment made, Outcome outcome) {
        return queue.run(simulation -> {
            recordingOf(simulation, outcome.take());
            show(simulation, simulation.takes(), outcome.take(), made.original());
        });
    }

    private static Experiment conduct(Simulation simulation, Setup setup, TakeId from, long tick, Progress progress) {
        TakeNode source = simulation.takes().get(from);
        Supplier<ScenePlugin> scenes = TakeReplayer.scenesOf(simulation.takes(), from);
        Recording recording = recordingOf(simulation, from);
        SaveLab lab = simulation.replaying(() -> SaveLab.run(scenes, recording, tick, SaveLab.USUAL_TICKS, progress));

        TakeTree takes = TakeChanges.addRecording(
                simulation.takes().reveal(from),
                from,
                new Fork.Resumed(tick),
                source.load(),
                lab.original(),
                source.code());
        takes = TakeChanges.named(takes, "Unbroken run");
        TakeId original = takes.newest();
        List<Outcome> outcomes = new ArrayList<>();
        for (SaveLab.Resumed resumed : lab.resumed()) {
            Recording loaded = resumed.player().recording().orElseThrow();
            // The lab's saves leave things out on purpose, so a replay must not make them again.
            Load load =
                    new Load(null, source.load() == null ? null : source.load().after(), false);
            takes = TakeChanges.addRecording(takes, original, new Fork.Loaded(lab.tick()), load, loaded, source.code());
            takes = TakeChanges.named(takes, resumed.holding().title());
            outcomes.add(new Outcome(
                    takes.newest(),
                    loaded.lastTick(),
                    resumed.worst(),
                    resumed.mean(),
                    resumed.saveBytes(),
                    resumed.notice()));
        }
        show(simulation, takes, outcomes.get(0).take(), original);
        return new Experiment(setup, lab.tick(), original, List.copyOf(outcomes));
    }

    private static void show(Simulation simulation, TakeTree takes, TakeId loaded, TakeId original) {
        simulation.tell(Message.CLEAR);
        simulation.scrub(simulation.scene(), takes.withRoles(roles -> roles.showing(loaded, original)));
    }

    /**
     * Returns a take's recording, or refuses if a job that was ahead in the queue, such as a reload, has dropped it.
     */
    private static Recording recordingOf(Simulation simulation, TakeId take) {
        return simulation
                .takes()
                .find(take)
                .flatMap(TakeNode::recording)
                .orElseThrow(() -> new BadInputException("The scene has changed since. Run the lab again."));
    }
}
