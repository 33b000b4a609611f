/** The drawer's plots and experiments: watched values, how much a save must hold, and what rewinding costs. */
@NullMarked
package timebox.ui.labs;

import org.jspecify.annotations.NullMarked;
