/**
 * Reads and writes files, and reports bad input. Start at {@link timebox.io.BadInputException}. To read a text file
 * that a user wrote, use {@link timebox.io.UserText}; to write a file, {@link timebox.io.AtomicFiles}.
 */
@NullMarked
package timebox.io;

import org.jspecify.annotations.NullMarked;
