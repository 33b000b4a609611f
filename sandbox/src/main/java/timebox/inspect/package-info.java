/**
 * Reads a scene's own objects by reflection, tells which fields differ between two runs, and copies fields from one run
 * to another. The runs may have different class loaders, so objects are matched by where they were found.
 */
@NullMarked
package timebox.inspect;

import org.jspecify.annotations.NullMarked;
