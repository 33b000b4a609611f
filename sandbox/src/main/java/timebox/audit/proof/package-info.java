/**
 * Finds out why a load went wrong. Start at {@link timebox.audit.proof.Diagnosis}.
 *
 * <p>A proof is an experiment: it changes one thing about the load, and sees whether the difference goes away. Say a guard
 * stands in the wrong place after a load, and his fields {@code progress} and {@code frames} both differ. The save is
 * loaded again with {@code progress} copied from the reference run. If he now stands in the right place, that field is
 * the cause, and {@code frames} is not reported.
 *
 * <p>To add a cause, add a record to {@link timebox.audit.proof.Cause}, return it from a proof that {@code Diagnosis}
 * calls, and give it its words in the report's {@code CauseText}.
 */
@NullMarked
package timebox.audit.proof;

import org.jspecify.annotations.NullMarked;
