package timebox.audit.compare;

import java.util.function.BiFunction;
import java.util.function.Supplier;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.inspect.Heap;

/** All that decides how a load goes: the save, what comes before the load, the order of its steps, and the patch. */
public record LoadRecipe(SavePoint point, Ordering ordering, Prelude prelude, LoadPatch patch) {
    public LoadRecipe(SavePoint point, Ordering ordering, LoadPatch patch) {
        this(point, ordering, new Prelude.Restart(), patch);
    }

    public LoadRecipe with(LoadPatch other) {
        return new LoadRecipe(point, ordering, prelude, other);
    }

    public LoadRecipe with(Prelude other) {
        return new LoadRecipe(point, ordering, other, patch);
    }

    public LoadRecipe with(SavePoint other) {
        return new LoadRecipe(other, ordering, prelude, patch);
    }

    public Reproduction reproduction() {
        return point.reference().reproduction(point.tick(), ordering, prelude);
    }

    /**
     * Plays the prelude and loads.
     *
     * @param traced whether the run's classes report to the runner's tracer
     * @param observer hears of the last load's steps, before the patch is applied after them
     * @throws BadInputException or {@link SceneFailure} if the load fails
     */
    public Run load(BudgetedRunner runner, boolean traced, Probe.LoadInterceptor observer) {
        BiFunction<Origin, Probe.LoadInterceptor, Run> restart = traced ? runner::startTraced : runner::start;
        ReferenceRun reference = point.reference();
        Origin origin = Origin.load(point.save(), ordering);
        Patcher patcher = patcher(observer);
        if (prelude instanceof Prelude.PlayedOn played) {
            Run earlier = restart.apply(reference.origin(), Probe.LoadInterceptor.NONE);
            runner.play(earlier, reference.inputs(), Math.min(played.until(), reference.lastTick()));
            return runner.startAfter(earlier, origin, patcher);
        }
        if (prelude instanceof Prelude.Restart) {
            return restart.apply(origin, patcher);
        }
        Run earlier = restart.apply(origin, patcher(Probe.LoadInterceptor.NONE));
        return prelude instanceof Prelude.LoadedOnce
                ? runner.startAfter(earlier, origin, patcher)
                : restart.apply(Origin.load(runner.save(earlier), ordering), patcher);
    }

    private Patcher patcher(Probe.LoadInterceptor observer) {
        // An object that cannot be copied is taken from a run that is played to the save for this load alone.
        Heap source = !patch.fields().isEmpty() && point.heap().copyTakesObjects(patch.fields())
                ? Heaps.read(point.reference().replayTo(point.tick()).probe())
                : point.heap();
        return new Patcher(patch, source, observer);
    }

    /** Applies the patch in the middle of the load. */
    private record Patcher(LoadPatch patch, Heap source, Probe.LoadInterceptor observer)
            implements Probe.LoadInterceptor {
        @Override
        public void attached(Probe loading) {
            observer.attached(loading);
        }

        @Override
        public void beforeSteps(Probe loading) {
            if (patch.copiesEarly()) {
                copyInto(loading);
            }
            observer.beforeSteps(loading);
        }

        @Override
        public void afterSteps(Probe loading) {
            observer.afterSteps(loading);
            copyInto(loading);
            LoadPatch.cancelExtra(loading, patch.cancelled(), source.summary().subscriptions());
        }

        @Override
        public <T> T askForData(Supplier<T> ask, T ifSkipped) {
            return observer.askForData(ask, ifSkipped);
        }

        @Override
        public boolean putsWorldBack() {
            return patch.putsWorldBack();
        }

        private void copyInto(Probe loading) {
            if (!patch.fields().isEmpty()) {
                source.copy(patch.fields(), loading, Heaps.classesOf(loading));
            }
        }
    }
}
