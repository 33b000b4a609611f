/**
 * Saves and loads a scene at many ticks, compares each loaded run with the one that was never interrupted, and explains
 * the first difference. Start at {@link timebox.audit.Audit}.
 */
@NullMarked
package timebox.audit;

import org.jspecify.annotations.NullMarked;
