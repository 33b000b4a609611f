package timebox.audit.proof;

import timebox.audit.compare.Reproduction;

/**
 * One thing that is wrong with a scene: what shows, why, and how to see it again.
 *
 * @param tick the first tick at which it shows
 */
public record Fault(Symptom symptom, Cause cause, long tick, Reproduction reproduction) {}
