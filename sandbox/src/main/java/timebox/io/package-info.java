/** Reads and writes files, and reports bad input. Start at {@link timebox.io.BadInputException}. */
@NullMarked
package timebox.io;

import org.jspecify.annotations.NullMarked;
