/** The Audit tab: audits the open scene, plays a finding against the original, and checks an exercise. */
@NullMarked
package timebox.ui.checks;

import org.jspecify.annotations.NullMarked;
