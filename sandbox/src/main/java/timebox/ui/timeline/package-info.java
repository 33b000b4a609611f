/** The timeline panel: Record, the slider, the transport buttons and the lanes. It is the same for every scene. */
@NullMarked
package timebox.ui.timeline;

import org.jspecify.annotations.NullMarked;
