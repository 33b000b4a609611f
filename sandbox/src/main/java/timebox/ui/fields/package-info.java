/** The Fields panel, the changes of one field, and plots of fields over the timeline. */
@NullMarked
package timebox.ui.fields;

import org.jspecify.annotations.NullMarked;
