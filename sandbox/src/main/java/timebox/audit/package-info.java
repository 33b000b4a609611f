/**
 * Checks that a scene's saves are complete. It saves and loads the scene at many ticks, compares each loaded run with the
 * run that was never interrupted, and explains the first difference. Start at {@link timebox.audit.Audit}.
 *
 * <p>Each package below uses only those before it:
 *
 * <ol>
 *   <li>{@code compare} plays the reference run and the loads, and says where they differ.
 *   <li>{@code proof} takes a load that went wrong, and finds its cause by experiment.
 *   <li>{@code search} chooses the inputs, the saves and the loads to try, and hands the bad loads to {@code proof}.
 *   <li>{@code report} puts the result into words. No other package words a finding, and none reads those words.
 * </ol>
 */
@NullMarked
package timebox.audit;

import org.jspecify.annotations.NullMarked;
