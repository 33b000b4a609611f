package timebox.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import timebox.api.ScenePlugin;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.engine.SceneFailure;
import timebox.engine.SceneInfo;
import timebox.io.BadInputException;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.TimePlayer;

/** Tells whether a scene's saves are complete, and if not, why. Like any run, it needs the one thread that runs scenes. */
public final class Audit {
    /** An audit simulates at most this many times the ticks of its longest run. */
    static final int MOST_RUNS = 50;

    /** The most ticks that can be asked for: an hour of play. */
    public static final long MOST_TICKS = 216_000;

    private static final int REPLAY_TICKS_AFTER = 240;

    /**
     * What to audit.
     *
     * @param origin the scene with its options and seed, or a save to start from
     * @param ticks how long to play; null for 600 ticks, or as long as the inputs need
     * @param inputs what to play; if there are none, the inputs of the scene's demos, or else seeded presses
     */
    public record Request(Origin origin, @Nullable Long ticks, List<Input.Timed> inputs) {
        public Request {
            inputs = List.copyOf(inputs);
            if (ticks != null && (ticks < 0 || ticks > MOST_TICKS)) {
                throw new BadInputException("An audit plays from 0 to " + MOST_TICKS + " ticks, not " + ticks + ".");
            }
        }
    }

    /**
     * A finding, played again. Both reach some seconds past the difference, unless the scene fails before that.
     *
     * @param loaded stopped, and so ready to be scrubbed
     */
    public record Replay(Recording original, TimePlayer loaded) {}

    private final Supplier<ScenePlugin> restart;
    private final Function<ScenePlugin, List<Class<?>>> classesOf;

    /**
     * For a scene of the catalog, pass {@code entry::createIsolated} and {@code SceneEntry::classesOf}.
     *
     * @param restart makes the scene with its classes loaded afresh
     * @param classesOf lists the classes that such a scene has loaded so far, for their static fields
     */
    public Audit(Supplier<ScenePlugin> restart, Function<ScenePlugin, List<Class<?>>> classesOf) {
        this.restart = restart;
        this.classesOf = classesOf;
    }

    /**
     * Runs the audit. It may end well before the progress has reached its total.
     *
     * @throws BadInputException if an option, the save or a press does not fit the scene
     * @throws SceneFailure if the scene fails in a run that no load has interrupted
     */
    public Report run(Request request, Progress progress) {
        return run(request, progress, UnaryOperator.identity());
    }

    /** Passes each save through a function first, so that a test can damage it. */
    Report run(Request request, Progress progress, UnaryOperator<Save> damage) {
        SceneInfo scene = SceneInfo.of(
                SceneFailure.guard("The scene " + request.origin().scene() + " could not be made", restart));
        Scripts scripts = Scripts.of(request, scene);
        Bench bench = new Bench(restart, classesOf, scripts.longest(), progress);
        return new Search(bench, request, damage).run(scene.id(), scripts);
    }

    /**
     * Plays both runs of a finding again. For a scene that is not deterministic, neither of them is loaded.
     *
     * @throws BadInputException or {@link SceneFailure} if the finding is that the save or the load itself fails
     */
    public Replay replay(Finding finding, Progress progress) {
        Finding.Steps steps = finding.steps();
        Map<Long, List<Input>> inputs = Inputs.byTick(steps.inputs());
        LongFunction<List<Input>> inputsAt = tick -> inputs.getOrDefault(tick, List.of());
        long end = finding.tick() + REPLAY_TICKS_AFTER;
        boolean loads = finding.kind() != Finding.Kind.NOT_DETERMINISTIC;
        List<Origin> second = new ArrayList<>(List.of(steps.origin()));
        TimePlayer original = TimePlayer.replay(
                restart, steps.origin(), inputsAt, end, (done, total) -> progress.report(done, 2 * total), run -> {
                    if (loads && run.tick() == steps.saveTick()) {
                        second.set(
                                0,
                                Origin.load(
                                        SaveDocument.of("The save", run.save()).save(), steps.ordering()));
                    }
                });
        TimePlayer loaded = TimePlayer.replay(
                restart,
                second.get(0),
                inputsAt,
                end,
                (done, total) -> progress.report(total + done, 2 * total),
                run -> {});
        loaded.stop();
        return new Replay(original.stop(), loaded);
    }
}
