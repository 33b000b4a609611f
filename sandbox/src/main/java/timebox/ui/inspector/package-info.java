/** The inspector: state machines, pending requests, pickups and watched values, at the moment under the cursor. */
@NullMarked
package timebox.ui.inspector;

import org.jspecify.annotations.NullMarked;
