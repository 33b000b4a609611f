/** The drawer under the canvas, closed at first, and the panels that share it. */
@NullMarked
package timebox.ui.drawer;

import org.jspecify.annotations.NullMarked;
