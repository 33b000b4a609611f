package timebox.audit.compare;

import java.util.Collection;
import java.util.Set;
import java.util.function.Supplier;
import timebox.engine.Origin;
import timebox.engine.Probe;
import timebox.engine.Run;

/**
 * Runs a scene's save code only at some ticks. Any other run does so at every tick, which hides what that code changes:
 * it changes the original and the loaded run alike.
 */
public final class RareSaves implements Probe.LoadInterceptor {
    private final Set<Long> ticks;
    private long nextTick;

    public RareSaves(Origin origin, Collection<Long> ticks) {
        this.ticks = Set.copyOf(ticks);
        nextTick = origin.tick();
    }

    public Set<Long> ticks() {
        return ticks;
    }

    /**
     * Returns the state of the run, which must be called for after its start and after each tick. Where the run has not
     * been asked for its data, the state has that of the expected one.
     */
    public ObservedState observe(Run run, ObservedState expected) {
        nextTick = run.tick() + 1;
        ObservedState state = ObservedState.of(run);
        return ticks.contains(run.tick()) ? state : state.withData(expected.data());
    }

    @Override
    public <T> T askForData(Supplier<T> ask, T ifSkipped) {
        return ticks.contains(nextTick) ? ask.get() : ifSkipped;
    }
}
