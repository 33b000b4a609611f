package timebox.audit.proof;

import java.util.List;
import timebox.audit.compare.Aspect;
import timebox.audit.compare.ObservedState;

/** What a player would see of a fault. A symptom holds only data; the report gives it its words. */
public sealed interface Symptom {
    /**
     * Two runs differ at one tick.
     *
     * @param secondWasLoaded whether the second run began with a load; if not, neither did
     * @param anyOrder whether the order of the things in saved data is ignored
     */
    record RunsDiffer(
            ObservedState first, ObservedState second, Aspect aspect, boolean secondWasLoaded, boolean anyOrder)
            implements Symptom {}

    /**
     * An effect fires before the load has finished.
     *
     * @param savePath the keys of the part of the save that was being restored, or none
     */
    record EffectDuringLoad(String effect, List<String> savePath) implements Symptom {}

    record SaveFails() implements Symptom {}

    record LoadFails(String message) implements Symptom {}

    record LoadedRunFails(String message) implements Symptom {}
}
