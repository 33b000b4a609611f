/**
 * The window. {@link timebox.ui.App} opens it, and {@code MainWindow} makes a {@link timebox.session.Session} and
 * the window's parts. {@code Tabs} makes the panels, and {@code Layouts} arranges everything. A panel reads what to
 * show from the {@link timebox.session.Playhead}, and calls the session's operations to change anything. None touches a
 * run itself.
 */
@NullMarked
package timebox.ui;

import org.jspecify.annotations.NullMarked;
