/**
 * The line between the window and the simulation. A {@link timebox.ui.session.Session} lives on the one thread that runs
 * scenes. The Swing thread sends it commands through the {@link timebox.ui.session.Driver}, gets immutable
 * {@link timebox.ui.session.Snapshot}s back, and keeps its own place in them in a {@link timebox.ui.session.Viewing}.
 */
@NullMarked
package timebox.ui.session;

import org.jspecify.annotations.NullMarked;
