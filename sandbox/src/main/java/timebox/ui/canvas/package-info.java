/** The canvas: it shows the pictures that it is given, and reports what the mouse does to them. */
@NullMarked
package timebox.ui.canvas;

import org.jspecify.annotations.NullMarked;
