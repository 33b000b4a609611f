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
 * <p>A resumed take holds its own copy of its parent's origin and inputs, so it stays whole if that is deleted. Takes 2
 * and 3 have the same {@link timebox.timeline.history.Load}, which names two moments of take 1:
 *
 * <ul>
 *   <li>Tick 120, where the save was made. Scrubbing take 3 back past 120 shows take 1. A replay with other code plays
 *       take 1 up to there, so that the other code makes its own save.
 *   <li>Tick 300, where the user loaded. A scene's static fields still hold what they held then, unless the load was a
 *       restart. So if the scene has any, a replay of take 3 first plays take 1 up to 300, in one fresh class loader.
 * </ul>
 *
 * <p>If take 1 is deleted, it loses its frames and its row, but its inputs stay for as long as that load needs them.
 */
@NullMarked
package timebox.timeline.history;

import org.jspecify.annotations.NullMarked;
