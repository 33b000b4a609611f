/**
 * {@link timebox.cli.Main} and the commands. They parse arguments and print; the work is done by code that the window
 * shares.
 */
@NullMarked
package timebox.cli;

import org.jspecify.annotations.NullMarked;
