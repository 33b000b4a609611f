package timebox.audit.compare;

import java.lang.reflect.Constructor;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import timebox.api.ScenePlugin;
import timebox.catalog.SceneEntry;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.inspect.Heap;
import timebox.script.InputSource;
import timebox.script.Playable;
import timebox.script.ScriptRunner;
import timebox.timeline.Progress;

/**
 * Starts and plays every run of one audit, and counts their ticks against a budget. The budget is in ticks and not in
 * seconds, so a scene gets the same report on any computer.
 */
public final class BudgetedRunner {
    /** Thrown in place of a tick that the budget does not allow. */
    public static final class OutOfTicks extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** The budget is this many times the ticks of the audit's longest run. */
    private static final int RUNS_IN_BUDGET = 50;

    /** The search leaves this much of the budget for the proofs. */
    private static final int RUNS_KEPT_FOR_PROOF = 16;

    private static final int TICKS_PER_PROGRESS_REPORT = 16;

    private final SceneEntry scene;
    private final long runLength;
    private final Progress progress;
    private @Nullable ScenePlugin lastRestarted;
    private int classesKnownConstant;
    private long ticks;

    /**
     * Makes a runner with a full budget.
     *
     * @param runLength the ticks of the audit's longest run
     */
    public BudgetedRunner(SceneEntry scene, long runLength, Progress progress) {
        this.scene = scene;
        this.runLength = runLength;
        this.progress = progress;
    }

    /** Starts a run as after a restart: its static fields have their first values. */
    public Run start(Origin origin, Probe.LoadInterceptor interceptor) {
        reportProgress();
        return Run.startProbed(this::restartedScene, origin, interceptor);
    }

    /** Starts a run in a class loader of its own, so that even its constants are worked out again. */
    public Run startIsolated(Origin origin) {
        reportProgress();
        return Run.startProbed(scene::createIsolated, origin, Probe.LoadInterceptor.NONE);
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

    /** Plays one tick, and takes it from the budget. */
    public void step(Run run, List<Input> inputs) {
        if (ticksLeft() == 0) {
            throw new OutOfTicks();
        }
        if (++ticks % TICKS_PER_PROGRESS_REPORT == 0) {
            reportProgress();
        }
        run.step(inputs);
    }

    public long runLength() {
        return runLength;
    }

    /** Returns how many ticks have been played in all. */
    public long ticks() {
        return ticks;
    }

    public long ticksLeft() {
        return RUNS_IN_BUDGET * runLength - ticks;
    }

    public long ticksLeftToSearch() {
        return Math.max(0, ticksLeft() - RUNS_KEPT_FOR_PROOF * runLength);
    }

    /** Reuses the last classes if all their static fields are constants, as loading them again is slow. */
    private ScenePlugin restartedScene() {
        if (lastRestarted != null) {
            List<Class<?>> classes = SceneEntry.classesOf(lastRestarted);
            if (classes.size() == classesKnownConstant || Heap.hasOnlyConstants(classes)) {
                classesKnownConstant = classes.size();
                try {
                    Constructor<? extends ScenePlugin> again =
                            lastRestarted.getClass().getDeclaredConstructor();
                    again.setAccessible(true);
                    return again.newInstance();
                } catch (ReflectiveOperationException e) {
                    // The catalog tries below, and explains the failure if it happens again.
                }
            }
        }
        classesKnownConstant = 0;
        lastRestarted = scene.createIsolated();
        return lastRestarted;
    }

    private void reportProgress() {
        progress.report(ticks, Math.max(1, RUNS_IN_BUDGET * runLength));
    }
}
