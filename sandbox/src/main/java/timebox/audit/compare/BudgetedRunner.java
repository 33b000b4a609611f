package timebox.audit.compare;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import timebox.api.ScenePlugin;
import timebox.catalog.SceneEntry;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.inspect.trace.TraceListener;
import timebox.inspect.trace.Tracer;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.script.InputSource;
import timebox.script.Playable;
import timebox.script.ScriptRunner;
import timebox.timeline.Progress;

/**
 * Starts and plays every run of one audit, and counts their ticks. Each stage of the search is allowed so many, and the
 * proofs have a budget of their own. Nothing is measured in seconds, so a scene gets the same report on any computer.
 */
public final class BudgetedRunner {
    /** Thrown in place of a tick that the proofs' budget does not allow. */
    public static final class OutOfTicks extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** The proofs may play the longest planned run so many times, and do so much work besides. */
    private static final int RUNS_FOR_PROOF = 16;

    private static final int WORK_FOR_PROOF = 400_000;
    private static final int TICKS_PER_PROGRESS_REPORT = 16;

    /** The progress is at a half after so many times the ticks of the longest planned run. */
    private static final int RUNS_TO_HALF_WAY = 50;

    private final SceneEntry scene;
    private final Tracer tracer = Tracer.withBlocks();
    private final Restarts plain;
    private final Restarts traced;
    private final long runLength;
    private final Progress progress;
    private final UnaryOperator<Save> editSave;
    private int tickCost = 1;
    private long ticks;
    private long searchTicksLeft;
    private long proofTicks;
    private boolean proving;

    /**
     * @param runLength the ticks of the longest planned run
     * @param editSave is applied to each save before it is written, so that a test can damage it
     */
    public BudgetedRunner(SceneEntry scene, long runLength, Progress progress, UnaryOperator<Save> editSave) {
        this.scene = scene;
        this.runLength = runLength;
        this.progress = progress;
        this.editSave = editSave;
        plain = new Restarts(scene);
        traced = new Restarts(scene.rewritten(this::rewrite));
    }

    /** Starts a run as after a restart: its static fields have their first values. */
    public Run start(Origin origin, Probe.LoadInterceptor interceptor) {
        return start(plain, origin, interceptor);
    }

    /** Like {@link #start}, with classes that report to the {@link #tracer}. */
    public Run startTraced(Origin origin, Probe.LoadInterceptor interceptor) {
        return start(traced, origin, interceptor);
    }

    /** Starts a run with no restart: it has the classes, and so the static fields, that an earlier one has left. */
    Run startAfter(Run earlier, Origin origin, Probe.LoadInterceptor interceptor) {
        return start(() -> plain.withClassesOf(earlier.probe().plugin()), origin, interceptor);
    }

    /** Starts a run in a class loader of its own, so that even its constants are worked out again. */
    public Run startIsolated(Origin origin, Probe.LoadInterceptor interceptor) {
        return start(scene::createIsolated, origin, interceptor);
    }

    /** Returns a run's save as it is after being written and read. */
    public Save save(Run run) {
        return SaveDocument.of("The save", editSave.apply(run.save())).save();
    }

    /** Plays a run up to a tick. */
    public void play(Run run, InputSource inputs, long untilTick) {
        play(run, inputs, untilTick, () -> true);
    }

    /**
     * Plays a run up to a tick, or until it is told to stop.
     *
     * @param afterTick is called after each tick, and returns whether to go on
     */
    public void play(Run run, InputSource inputs, long untilTick, BooleanSupplier afterTick) {
        ScriptRunner player = ScriptRunner.of(Playable.of(run, now -> step(run, now)), inputs);
        boolean goOn = true;
        while (goOn && run.tick() < untilTick) {
            goOn = player.step() && afterTick.getAsBoolean();
        }
    }

    /** Plays one tick, and counts it. */
    public void step(Run run, List<Input> inputs) {
        if (!proving) {
            searchTicksLeft--;
        } else if (ticksLeftToProve() > 0) {
            proofTicks++;
        } else {
            throw new OutOfTicks();
        }
        if (++ticks % TICKS_PER_PROGRESS_REPORT == 0) {
            reportProgress();
        }
        run.step(inputs);
    }

    /** Runs proofs, whose ticks the search is not charged for. */
    public void prove(Runnable proofs) {
        proving = true;
        try {
            proofs.run();
        } finally {
            proving = false;
        }
    }

    /** Runs code, and tells a listener what the traced runs do meanwhile. */
    public void listening(TraceListener listener, Runnable work) {
        tracer.listening(listener, () -> {
            work.run();
            return true;
        });
    }

    public Tracer tracer() {
        return tracer;
    }

    public boolean sceneHasStaticState() {
        return scene.hasStaticState();
    }

    public long runLength() {
        return runLength;
    }

    /** Returns how many ticks have been played in all. */
    public long ticks() {
        return ticks;
    }

    /** Notes that a tick of this scene can take about as long as so many of a small one. */
    public void raiseTickCost(int cost) {
        tickCost = Math.max(tickCost, cost);
    }

    /** Returns how many ticks of this scene are as much work as so many of a small one. */
    public long ticksFor(long work) {
        return work / tickCost;
    }

    /** Begins a stage of the search. */
    public void allowSearch(long stageTicks) {
        searchTicksLeft = stageTicks;
    }

    public long ticksLeftToSearch() {
        return Math.max(0, searchTicksLeft);
    }

    public long ticksLeftToProve() {
        return Math.max(0, RUNS_FOR_PROOF * runLength + ticksFor(WORK_FOR_PROOF) - proofTicks);
    }

    private Run start(Supplier<ScenePlugin> scenes, Origin origin, Probe.LoadInterceptor interceptor) {
        reportProgress();
        return Run.startProbed(scenes, origin, interceptor);
    }

    private byte[] rewrite(byte[] classFile) {
        try {
            return tracer.rewrite(classFile);
        } catch (IllegalArgumentException tooNew) {
            return classFile; // ASM refuses a class file that is newer than it knows. Only its lines are lost.
        }
    }

    /** How much work there will be is not known beforehand, so the total grows with what has been done. */
    private void reportProgress() {
        progress.report(ticks, ticks + Math.max(1, RUNS_TO_HALF_WAY * runLength));
    }
}
