/**
 * The Code panel, and the listing that other panels use too. Code is only read here; the user's own editor changes it.
 */
@NullMarked
package timebox.ui.code;

import org.jspecify.annotations.NullMarked;
