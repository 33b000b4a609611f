/** The Fields panel: the scene's own objects, and the changes of one field. Their plots are in {@code ui.timeline}. */
@NullMarked
package timebox.ui.fields;

import org.jspecify.annotations.NullMarked;
