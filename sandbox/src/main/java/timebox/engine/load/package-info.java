/**
 * The work of a save and a load. {@code RunLoader}, in the package above, lists the steps of a load and calls these
 * classes; {@link timebox.engine.load.RunSaver} makes a save. A save holds only what differs from a fresh build
 * ({@link timebox.engine.load.BuiltWorld}).
 */
@NullMarked
package timebox.engine.load;

import org.jspecify.annotations.NullMarked;
