package timebox.audit;

import java.lang.reflect.Constructor;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.api.ScenePlugin;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.inspect.Heap;
import timebox.timeline.Progress;

/** Starts and steps every run of one audit, and keeps count. */
final class Bench {
    /** The audit may simulate no more ticks. */
    static final class OutOfTicks extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** The search for differences leaves this many runs' worth of ticks for explaining them. */
    private static final int RUNS_KEPT_FOR_PROOF = 16;

    private static final int TICKS_A_REPORT = 16;

    private final Supplier<ScenePlugin> restart;
    private final Function<ScenePlugin, List<Class<?>>> classesOf;
    private final long runLength;
    private final Progress progress;
    private @Nullable ScenePlugin latest;
    private int classesFoundConstant;
    private long ticks;
    private int loads;

    Bench(
            Supplier<ScenePlugin> restart,
            Function<ScenePlugin, List<Class<?>>> classesOf,
            long runLength,
            Progress progress) {
        this.restart = restart;
        this.classesOf = classesOf;
        this.runLength = runLength;
        this.progress = progress;
    }

    /** Starts a run as after a restart. */
    Run start(Origin origin, Probe.LoadInterceptor interceptor) {
        report();
        return Run.startProbed(this::scene, origin, interceptor);
    }

    /** Starts a run in classes of its own, whose constants are worked out again too. */
    Run startApart(Origin origin) {
        report();
        return Run.startProbed(restart, origin, Probe.LoadInterceptor.NONE);
    }

    void step(Run run, List<Input> inputs) {
        if (ticksLeft() == 0) {
            throw new OutOfTicks();
        }
        if (++ticks % TICKS_A_REPORT == 0) {
            report();
        }
        run.step(inputs);
    }

    List<Class<?>> classes(Probe probe) {
        return classesOf.apply(probe.plugin());
    }

    long runLength() {
        return runLength;
    }

    long ticks() {
        return ticks;
    }

    long ticksLeft() {
        return Audit.MOST_RUNS * runLength - ticks;
    }

    long ticksLeftToSearch() {
        return Math.max(0, ticksLeft() - RUNS_KEPT_FOR_PROOF * runLength);
    }

    void countLoad() {
        loads++;
    }

    int loads() {
        return loads;
    }

    /** Loading classes again takes far longer than a load, and changes nothing if all their statics are constants. */
    private ScenePlugin scene() {
        if (latest != null) {
            List<Class<?>> classes = classesOf.apply(latest);
            if (classes.size() == classesFoundConstant || Heap.hasOnlyConstants(classes)) {
                classesFoundConstant = classes.size();
                try {
                    Constructor<? extends ScenePlugin> again = latest.getClass().getDeclaredConstructor();
                    again.setAccessible(true);
                    return again.newInstance();
                } catch (ReflectiveOperationException madeSomeOtherWay) {
                    // A restart makes it, or says why it cannot.
                }
            }
        }
        classesFoundConstant = 0;
        latest = restart.get();
        return latest;
    }

    private void report() {
        progress.report(ticks, Math.max(1, Audit.MOST_RUNS * runLength));
    }
}
