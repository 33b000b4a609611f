/** The two small scenes that the first lessons use. Each file can be copied and run alone. */
@NullMarked
package timebox.scenes.tutorial;

import org.jspecify.annotations.NullMarked;
