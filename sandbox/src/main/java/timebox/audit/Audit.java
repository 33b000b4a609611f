package timebox.audit;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import timebox.api.Exempt;
import timebox.api.ScenePlugin;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.Prelude;
import timebox.audit.compare.Reproduction;
import timebox.audit.report.Finding;
import timebox.audit.report.Report;
import timebox.audit.search.InputPlan;
import timebox.audit.search.Search;
import timebox.catalog.SceneEntry;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.engine.SceneInfo;
import timebox.io.BadInputException;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.script.InputTrack;
import timebox.script.Script;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.TakePlayer;

/** Tells whether a scene's saves are complete, and if not, why. Like any run, it must be on the thread that runs scenes. */
public final class Audit {
    /** The most ticks that can be asked for: an hour of play. */
    public static final long MOST_TICKS = InputPlan.MOST_TICKS;

    private static final int REPLAY_TICKS_AFTER = 240;

    /**
     * What to audit. With no inputs of its own or in its script, it plays the scene's demos and inputs that it chooses.
     *
     * @param origin the scene with its options and seed, or a save to start from
     * @param ticks how long to play; null for 600 ticks, or as long as the inputs need
     * @param inputs inputs for every run
     * @param script each of its {@linkplain Script#branches branches} is one run; only its inputs are used
     */
    public record Request(Origin origin, @Nullable Long ticks, List<Input.Timed> inputs, Script script) {
        public Request {
            inputs = List.copyOf(inputs);
            if (ticks != null && (ticks < 0 || ticks > MOST_TICKS)) {
                throw new BadInputException("An audit plays from 0 to " + MOST_TICKS + " ticks, not " + ticks + ".");
            }
        }

        public Request(Origin origin, @Nullable Long ticks, List<Input.Timed> inputs) {
            this(origin, ticks, inputs, Script.EMPTY);
        }
    }

    /**
     * The two runs of a finding. Both go on for some seconds past the difference, unless the scene fails before that.
     *
     * @param firstLoad the load that comes before the one that goes wrong, if there is one
     * @param loaded is stopped, and so ready to be scrubbed
     */
    public record Replay(Recording original, @Nullable Recording firstLoad, TakePlayer loaded) {}

    private final SceneEntry scene;
    private final boolean honoursExemptions;

    public Audit(SceneEntry scene) {
        this(scene, true);
    }

    /** @param honoursExemptions whether what the author has marked {@link Exempt} may differ after a load */
    public Audit(SceneEntry scene, boolean honoursExemptions) {
        this.scene = scene;
        this.honoursExemptions = honoursExemptions;
    }

    /**
     * Runs the audit. It may end well before the progress has reached its total.
     *
     * @throws BadInputException if an option, the save or an input does not fit the scene
     * @throws SceneFailure if the scene fails in a run that no load has interrupted
     */
    public Report run(Request request, Progress progress) {
        return run(request, progress, finding -> {});
    }

    /**
     * Like the other {@code run}, and passes on each finding as it is found. If the scene then turns out not to be
     * deterministic, the report has only that finding.
     */
    public Report run(Request request, Progress progress, Consumer<Finding> onFinding) {
        return run(request, progress, onFinding, UnaryOperator.identity());
    }

    /** Passes each save through a function first, so that a test can damage it. */
    Report run(Request request, Progress progress, Consumer<Finding> onFinding, UnaryOperator<Save> editSave) {
        ScenePlugin plugin = SceneFailure.guard(
                "The scene " + request.origin().scene() + " could not be made", scene::createIsolated);
        SceneInfo info = SceneInfo.of(plugin);
        Exempt exemption = honoursExemptions ? plugin.getClass().getAnnotation(Exempt.class) : null;
        InputPlan plan =
                InputPlan.of(info, request.origin(), request.ticks(), request.inputs(), request.script(), exemption);
        BudgetedRunner runner = new BudgetedRunner(scene, plan.longestRun(), progress, editSave);
        Search search = new Search(
                runner,
                plan,
                honoursExemptions,
                plugin.pitfall().isPresent(),
                fault -> onFinding.accept(Report.findingOf(fault, request.origin())));
        return Report.of(info.id(), request.origin(), search.run());
    }

    /**
     * Plays both runs of a finding again. For a scene that is not deterministic, neither of them is loaded.
     *
     * @throws BadInputException or {@link SceneFailure} if the finding is that the save or the load itself fails
     */
    public Replay replay(Finding finding, Progress progress) {
        Reproduction steps = finding.steps();
        InputTrack inputs = new InputTrack(steps.inputs());
        long end = finding.tick() + REPLAY_TICKS_AFTER;
        long playedUntil = steps.prelude() instanceof Prelude.PlayedOn played ? played.until() : steps.saveTick();
        AtomicReference<Origin> saved = new AtomicReference<>(steps.origin());
        Progress firstHalf = (done, total) -> progress.report(done, 2 * total);
        Progress secondHalf = (done, total) -> progress.report(total + done, 2 * total);
        TakePlayer original = TakePlayer.replay(
                scene::createIsolated, steps.origin(), inputs::at, Math.max(end, playedUntil), firstHalf, run -> {
                    if (finding.kind() != Finding.Kind.NOT_DETERMINISTIC && run.tick() == steps.saveTick()) {
                        saved.set(loadOf(run, steps));
                    }
                });
        Origin origin = Objects.requireNonNull(saved.get());
        SceneEntry game = scene.restarted();
        Recording firstLoad = null;
        if (steps.prelude() instanceof Prelude.PlayedOn) {
            TakePlayer.replay(game::create, steps.origin(), inputs::at, playedUntil, Progress.NONE, run -> {})
                    .stop();
        } else if (!(steps.prelude() instanceof Prelude.Restart)) {
            TakePlayer first =
                    TakePlayer.replay(game::create, origin, inputs::at, origin.tick(), Progress.NONE, run -> {});
            if (steps.prelude() instanceof Prelude.SavedAgain) {
                origin = loadOf(first.run(), steps);
                game = scene.restarted();
            }
            firstLoad = first.stop();
        }
        TakePlayer loaded = TakePlayer.replay(game::create, origin, inputs::at, end, secondHalf, run -> {});
        loaded.stop();
        return new Replay(original.stop(), firstLoad, loaded);
    }

    private static Origin loadOf(Run run, Reproduction steps) {
        return Origin.load(SaveDocument.of("The save", run.save()).save(), steps.ordering());
    }
}
