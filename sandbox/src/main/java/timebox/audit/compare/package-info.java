/**
 * Plays runs and compares them. A {@link timebox.audit.compare.ReferenceRun} is the run that no load interrupts, which
 * reports call "the original". A {@link timebox.audit.compare.LoadAttempt} loads one of its saves and plays the same
 * inputs, until the two differ.
 */
@NullMarked
package timebox.audit.compare;

import org.jspecify.annotations.NullMarked;
