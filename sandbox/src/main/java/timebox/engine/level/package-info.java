/**
 * Levels. Leaving one is a save ({@code LevelSaver}), and coming back is a load. Start at
 * {@link timebox.engine.level.LevelChanger}.
 *
 * <p>Only the current level exists in the world, so each owner and each entity needs just one flag: whether it is in
 * the level. It takes that from the owner whose code made it. A held pickup keeps its flag when the level changes, and
 * so becomes part of the next level.
 *
 * <p>A save of the whole run treats the current level's set-up as a second {@code build}, and holds what differs from
 * the two. Each level that has been left is a {@link timebox.save.SavedLevel} inside that save.
 */
@NullMarked
package timebox.engine.level;

import org.jspecify.annotations.NullMarked;
