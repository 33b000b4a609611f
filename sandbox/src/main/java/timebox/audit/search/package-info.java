/**
 * Chooses what to try: which inputs to play, at which ticks to save, and which loads to follow for how long. Start at
 * {@link timebox.audit.search.Search}.
 *
 * <p>A new way to play is another run in {@code InputPlan}. Something new that a pass does not prove is another
 * {@link timebox.audit.search.Caveat}.
 */
@NullMarked
package timebox.audit.search;

import org.jspecify.annotations.NullMarked;
