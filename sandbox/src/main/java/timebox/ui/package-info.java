/**
 * The window. {@link timebox.ui.App} opens it, and {@code MainWindow} puts its parts together. Every part reads the moment
 * under the cursor from a {@code Viewing}, and asks for changes through a {@code Driver}; none touches a run itself.
 */
@NullMarked
package timebox.ui;

import org.jspecify.annotations.NullMarked;
