/** The timeline panel: Record, the slider, the ruler, the take tree and the lanes. It is the same for every scene. */
@NullMarked
package timebox.ui.timeline;

import org.jspecify.annotations.NullMarked;
