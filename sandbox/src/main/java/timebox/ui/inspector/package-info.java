/** The inspector: state machines, pending requests, pickups and watched values, at the moment under the playhead. */
@NullMarked
package timebox.ui.inspector;

import org.jspecify.annotations.NullMarked;
