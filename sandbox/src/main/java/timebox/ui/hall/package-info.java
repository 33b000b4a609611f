/**
 * Presentation mode, the layout for a lecture hall. Start at {@link timebox.ui.hall.HallPanel}, which borrows the
 * canvas and the side panel from the usual layout.
 */
@NullMarked
package timebox.ui.hall;

import org.jspecify.annotations.NullMarked;
