/**
 * Finds scenes: those bundled, those in plugin jars and those in {@code .java} files. Start at
 * {@link timebox.catalog.Catalog}.
 *
 * <p>A scene's code is read into memory once. So no file stays open, and a scene's classes can be defined again and
 * again.
 */
@NullMarked
package timebox.catalog;

import org.jspecify.annotations.NullMarked;
