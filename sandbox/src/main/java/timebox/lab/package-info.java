/** Experiments on a run, as numbers to plot: how much a save must hold, what rewinding costs, and watched values. */
@NullMarked
package timebox.lab;

import org.jspecify.annotations.NullMarked;
