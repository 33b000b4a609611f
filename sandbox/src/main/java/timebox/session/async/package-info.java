/**
 * Time and threads for the session. The session gets all of them from an {@link timebox.session.async.Environment}, so
 * a test can run it on one thread with a clock that moves only when told to.
 */
@NullMarked
package timebox.session.async;

import org.jspecify.annotations.NullMarked;
