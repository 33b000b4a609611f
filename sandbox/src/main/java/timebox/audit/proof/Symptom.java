package timebox.audit.proof;

import java.util.List;
import timebox.audit.compare.Aspect;
import timebox.audit.compare.ObservedState;

/** What a player would see of a fault. A symptom holds only data; the report gives it its words. */
public sealed interface Symptom {
    /**
     * Two runs differ at one tick.
     *
     * @param secondRun how the second run differs from the first
     * @param anyOrder whether the order of the things in saved data is ignored
     */
    record RunsDiffer(ObservedState first, ObservedState second, Aspect aspect, SecondRun secondRun, boolean anyOrder)
            implements Symptom {}

    enum SecondRun {
        LOADED,
        /** It was played in just the same way. */
        REPEATED,
        /** Its save code ran seldom, and not at every tick. */
        SELDOM_SAVED
    }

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
