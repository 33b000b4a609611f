/** The side of the window: the inspector, and the panels that take turns beneath it. */
@NullMarked
package timebox.ui.side;

import org.jspecify.annotations.NullMarked;
