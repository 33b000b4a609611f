package timebox.audit.compare;

import java.util.Set;

/** The first thing that went wrong in a loaded run. */
public sealed interface Divergence {
    long tick();

    /** Returns the ways in which the loaded run differs, or none if it failed. */
    default Set<Aspect> aspects() {
        return Set.of();
    }

    /** The loaded run's state is not that of the reference run. */
    record Differs(long tick, Set<Aspect> aspects, ObservedState loaded) implements Divergence {}

    /** The load was refused, or the scene failed in it. */
    record LoadFailed(long tick, String message) implements Divergence {}

    /** The scene failed in a tick after the load. */
    record RunFailed(long tick, String message) implements Divergence {}
}
