/**
 * Reads and writes JSON, for both the save files and the API's {@code Json}. Start at {@link timebox.json.JsonMapper}.
 *
 * <p>Jackson turns text into tokens, since it accepts comments and gives positions. Gson supplies the tree and writes
 * records to it. The two libraries are used only here, in {@code timebox.save}
 * and in the timeline's {@code format} and {@code track} packages.
 */
@NullMarked
package timebox.json;

import org.jspecify.annotations.NullMarked;
