/**
 * State machines. Start at {@code CurrentState}, which has the two ways into a state: {@code onEnterState} in play, and
 * {@code onRestoreState} in a load. {@link timebox.engine.machine.Machine} is what a scene calls.
 */
@NullMarked
package timebox.engine.machine;

import org.jspecify.annotations.NullMarked;
