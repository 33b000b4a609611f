package timebox.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.audit.Audit;
import timebox.audit.compare.Prelude;
import timebox.audit.compare.Reproduction;
import timebox.audit.report.Finding;
import timebox.catalog.SceneEntry;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.io.BadInputException;
import timebox.session.async.Pending;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.history.Fork;
import timebox.timeline.history.Load;
import timebox.timeline.history.Moment;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;

/** Audits the open scene, and plays what the audit found. */
public final class Audits {
    /** A finding is played from this long before the two runs differ. */
    private static final int TICKS_BEFORE = 60;

    /** It is played for this long afterwards, so that the gap is easy to see and an effect still shows. */
    private static final int TICKS_AFTER = 45;

    /**
     * A finding that has been put on the timeline.
     *
     * @param take its loaded run
     * @param note what is highlighted in the save, and why
     */
    public record Watched(Finding finding, TakeId take, String note) {}

    /** What the newest audit has found so far. It stays if that audit is cancelled. */
    public record Found(Setup setup, List<Finding> findings, boolean isComplete) {}

    private final Executor ui;
    private final Listeners findingListeners = new Listeners();
    private final SceneQueue queue;
    private final Playhead playhead;
    private final Selection selection;
    private final List<Consumer<CheckResult.Audited>> listeners = new ArrayList<>();
    private @Nullable Watched watched;
    private @Nullable Found found;
    private boolean auditing;
    private volatile boolean cancelled;

    Audits(Executor ui, SceneQueue queue, Playhead playhead, Selection selection) {
        this.ui = ui;
        this.queue = queue;
        this.playhead = playhead;
        this.selection = selection;
    }

    /** Calls back with the result of each audit, whoever has asked for it. */
    public void onAudited(Consumer<CheckResult.Audited> listener) {
        listeners.add(listener);
    }

    /** Calls back whenever {@link #found} or {@link #isAuditing} changes. */
    public void onFindings(Runnable listener) {
        findingListeners.add(listener);
    }

    /** Returns the findings of the newest audit, if it was of the code that is open now. */
    public Optional<Found> found() {
        return Optional.ofNullable(found)
                .filter(last ->
                        last.setup().entry().equals(playhead.snapshot().scene().entry()));
    }

    public boolean isAuditing() {
        return auditing;
    }

    /** Returns whether a scene is open and no audit is running. */
    public boolean canAudit() {
        return playhead.snapshot().scene().entry() != null && !auditing;
    }

    /** Audits the open scene with inputs that the audit chooses. */
    public Pending<CheckResult.Audited> audit() {
        return audit(simulation -> List.of());
    }

    /** Audits the open scene with the inputs of an earlier audit. */
    public Pending<CheckResult.Audited> repeat(CheckResult.Audited earlier) {
        return audit(simulation -> earlier.inputs());
    }

    /** Audits the inputs of the current take, or if it has none those that were last audited in this scene. */
    public Pending<CheckResult.Audited> auditUsersInputs() {
        return audit(simulation -> {
            TakeNode take = takeWithInputs(simulation.takes(), simulation.scene())
                    .orElseThrow(() -> new BadInputException(
                            "There are no inputs of yours to audit. Press Reset, play with the scene's buttons"
                                    + " or keys without loading a save, and ask again."));
            // Watching a finding replaces the current take, and the user will want these inputs again after the fix.
            simulation.changeTakes(takes -> takes.withRoles(roles -> roles.withAudited(take.id())));
            return take.take().inputs();
        });
    }

    /** Returns whether {@link #auditUsersInputs} has any to audit. */
    public boolean hasUsersInputs() {
        Snapshot now = playhead.snapshot();
        return takeWithInputs(now.takes(), now.scene()).isPresent();
    }

    /** Returns whether the user's inputs cannot be audited because the run began with a load. */
    public boolean isBlockedByALoad() {
        return playhead.snapshot().run().lastLoad() != null && !hasUsersInputs();
    }

    /** Plays a finding's loaded run against the original, from just before they differ. */
    public Pending<?> watch(Setup setup, Finding finding) {
        return queue.<TakeNode>call(
                        "Playing the finding again",
                        (simulation, progress) -> show(simulation, setup, finding, progress))
                .thenAccept(loaded -> {
                    FindingHighlight highlight =
                            FindingHighlight.of(finding, loaded.take().origin().save());
                    watched = new Watched(finding, loaded.id(), highlight.note());
                    playhead.play(finding.tick() - TICKS_BEFORE, finding.tick() + TICKS_AFTER);
                    selection.select(finding.body(), highlight.path());
                });
    }

    /** Returns the finding whose loaded run is being scrubbed. */
    public Optional<Watched> watched() {
        return Optional.ofNullable(watched).filter(shown -> playhead.isScrubbing(shown.take()));
    }

    /** Stops the audit that is running, if one is. */
    void cancel() {
        cancelled = true;
    }

    private Pending<CheckResult.Audited> audit(Function<Simulation, List<Input.Timed>> inputsIn) {
        Setup setup = Setup.of(playhead.snapshot()).orElseThrow();
        Origin origin = Origin.fresh(setup.entry().id(), setup.options(), setup.seed());
        auditing = true;
        cancelled = false;
        setFound(new Found(setup, List.of(), false));
        List<Finding> soFar = new ArrayList<>();
        Consumer<Finding> show = finding -> {
            soFar.add(finding);
            Found now = new Found(setup, List.copyOf(soFar), false);
            ui.execute(() -> setFound(now));
        };
        return queue.call("Auditing " + setup.entry().title(), (simulation, progress) -> {
                    List<Input.Timed> inputs = inputsIn.apply(simulation);
                    Audit.Request request = new Audit.Request(origin, null, inputs);
                    return new CheckResult.Audited(
                            setup,
                            inputs,
                            simulation.replaying(
                                    () -> new Audit(setup.entry()).run(request, untilCancelled(progress), show)));
                })
                .thenAccept(result -> found = new Found(setup, result.report().findings(), true))
                .onEnd(() -> {
                    auditing = false;
                    findingListeners.fire();
                })
                .thenAccept(result -> listeners.forEach(listener -> listener.accept(result)));
    }

    private Progress untilCancelled(Progress progress) {
        return (done, total) -> {
            if (cancelled) {
                throw new CancellationException();
            }
            progress.report(done, total);
        };
    }

    private void setFound(Found now) {
        found = now;
        findingListeners.fire();
    }

    /** Finds a take to audit. One that began with a load is of no use, as the audit starts the scene afresh. */
    private static Optional<TakeNode> takeWithInputs(TakeTree takes, OpenScene scene) {
        return Stream.concat(takes.current().stream(), takes.find(takes.roles().audited()).stream())
                .filter(node -> node.take().origin().scene().equals(scene.id()))
                .filter(node -> node.take().origin().save() == null
                        && !node.take().inputs().isEmpty())
                .findFirst();
    }

    private static TakeNode show(Simulation simulation, Setup setup, Finding finding, Progress progress) {
        OpenScene scene = simulation.scene();
        if (!setup.entry()
                .equals(scene.entry())) { // A reload may have been waiting in the queue when the user clicked.
            throw new BadInputException("The scene has changed since this finding. Audit it again.");
        }
        Audit.Replay replay = simulation.replaying(() -> new Audit(setup.entry()).replay(finding, progress));
        Recording loaded = replay.loaded()
                .recording()
                .orElseThrow()
                .withBookmarks(List.of(new Recording.Bookmark("differs", finding.tick())));
        Origin origin = loaded.take().origin();

        SceneEntry code = setup.entry();
        TakeTree takes = TakeChanges.addRecording(
                simulation.takes(),
                simulation.takes().roles().current(),
                new Fork.Replayed(),
                null,
                replay.original(),
                code);
        takes = TakeChanges.named(takes, "Unbroken run");
        TakeId original = takes.newest();
        takes = origin.save() == null
                ? TakeChanges.named(
                        TakeChanges.addRecording(takes, original, new Fork.Replayed(), null, loaded, code),
                        "Second run")
                : addLoads(takes, finding.steps(), replay.firstLoad(), loaded, code);
        TakeId shown = takes.newest();
        simulation.tell(Message.CLEAR);
        simulation.scrub(scene, takes.withRoles(roles -> roles.showing(shown, original)));
        return takes.get(shown);
    }

    /** Adds a finding's loads after its unbroken run, which is the newest take. Each says what was played before it. */
    private static TakeTree addLoads(
            TakeTree takes, Reproduction steps, @Nullable Recording firstLoad, Recording loaded, SceneEntry code) {
        Fork fork = new Fork.Loaded(steps.saveTick());
        Moment saved = new Moment(takes.newest(), steps.saveTick());
        Moment after =
                steps.prelude() instanceof Prelude.PlayedOn played ? new Moment(saved.take(), played.until()) : saved;
        TakeTree more = takes;
        if (firstLoad != null) {
            more = TakeChanges.named(
                    TakeChanges.addRecording(takes, saved.take(), fork, new Load(saved, saved, true), firstLoad, code),
                    "First load");
            after = new Moment(more.newest(), steps.saveTick());
            saved = steps.prelude() instanceof Prelude.SavedAgain ? after : saved;
        }
        Load load = new Load(saved, after, !steps.prelude().keepsStatics());
        return TakeChanges.named(TakeChanges.addRecording(more, saved.take(), fork, load, loaded, code), "Loaded run");
    }
}
