/**
 * Reading and writing text with care: JSON as people edit it, strict mapping to records, and refusals that say what is
 * wrong and where. Both the save files and the API's {@code Json} stand on it, so it knows nothing of either.
 */
@NullMarked
package timebox.json;

import org.jspecify.annotations.NullMarked;
