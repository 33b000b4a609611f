/**
 * The take tree: which takes there are, and where each came from. Start at {@link timebox.timeline.history.TakeTree}.
 *
 * <p>For example, a user plays to tick 300, saves at tick 120 on the way, loads that save, plays on, and then rewinds
 * to tick 150 and resumes:
 *
 * <pre>
 * take 1, fresh      0 ------ 120 ---------- 300
 * take 2, loaded              120 -- 150 -- 200      its parent is take 1
 * take 3, resumed             120 -- 150 ------&gt;     its parent is take 2
 * </pre>
 *
 * <p>A resumed or replayed take holds its own copy of its parent's origin and inputs. A loaded take holds only the
 * save, so replaying it with other code plays its parent first: here, take 1 up to tick 120 and then take 3.
 */
@NullMarked
package timebox.timeline.history;

import org.jspecify.annotations.NullMarked;
