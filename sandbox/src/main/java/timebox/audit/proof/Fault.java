package timebox.audit.proof;

import timebox.audit.compare.Reproduction;
import timebox.inspect.trace.SourceLine;

/**
 * One thing that is wrong with a scene: what shows, why, where, and how to see it again.
 *
 * @param line the line that has the cause, or {@link SourceLine#UNKNOWN}
 * @param tick the first tick at which it shows
 */
public record Fault(Symptom symptom, Cause cause, SourceLine line, long tick, Reproduction reproduction) {
    Fault at(SourceLine other) {
        return new Fault(symptom, cause, other, tick, reproduction);
    }
}
