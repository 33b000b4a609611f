package timebox.audit;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.Reproduction;
import timebox.audit.report.Finding;
import timebox.audit.report.Report;
import timebox.audit.search.InputPlan;
import timebox.audit.search.Search;
import timebox.catalog.SceneEntry;
import timebox.engine.Input;
import timebox.engine.Origin;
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
     * What to audit. With no inputs of its own or in its script, it plays the scene's demos, or else seeded presses.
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
     * @param loaded is stopped, and so ready to be scrubbed
     */
    public record Replay(Recording original, TakePlayer loaded) {}

    private final SceneEntry scene;

    public Audit(SceneEntry scene) {
        this.scene = scene;
    }

    /**
     * Runs the audit. It may end well before the progress has reached its total.
     *
     * @throws BadInputException if an option, the save or an input does not fit the scene
     * @throws SceneFailure if the scene fails in a run that no load has interrupted
     */
    public Report run(Request request, Progress progress) {
        return run(request, progress, UnaryOperator.identity());
    }

    /** Passes each save through a function first, so that a test can damage it. */
    Report run(Request request, Progress progress, UnaryOperator<Save> editSave) {
        SceneInfo info = SceneInfo.of(SceneFailure.guard(
                "The scene " + request.origin().scene() + " could not be made", scene::createIsolated));
        InputPlan plan = InputPlan.of(info, request.origin(), request.ticks(), request.inputs(), request.script());
        BudgetedRunner runner = new BudgetedRunner(scene, plan.longestRun(), progress);
        return Report.of(info.id(), new Search(runner, plan).run(editSave));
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
        boolean loads = finding.kind() != Finding.Kind.NOT_DETERMINISTIC;
        AtomicReference<Origin> secondOrigin = new AtomicReference<>(steps.origin());
        Progress firstHalf = (done, total) -> progress.report(done, 2 * total);
        Progress secondHalf = (done, total) -> progress.report(total + done, 2 * total);
        TakePlayer original =
                TakePlayer.replay(scene::createIsolated, steps.origin(), inputs::at, end, firstHalf, run -> {
                    if (loads && run.tick() == steps.saveTick()) {
                        secondOrigin.set(Origin.load(
                                SaveDocument.of("The save", run.save()).save(), steps.ordering()));
                    }
                });
        TakePlayer loaded = TakePlayer.replay(
                scene::createIsolated,
                Objects.requireNonNull(secondOrigin.get()),
                inputs::at,
                end,
                secondHalf,
                run -> {});
        loaded.stop();
        return new Replay(original.stop(), loaded);
    }
}
