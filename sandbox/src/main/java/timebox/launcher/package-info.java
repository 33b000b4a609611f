/** The jar's entry point. It alone is compiled for Java 8, so that an old Java can say that it is too old. */
@NullMarked
package timebox.launcher;

import org.jspecify.annotations.NullMarked;
