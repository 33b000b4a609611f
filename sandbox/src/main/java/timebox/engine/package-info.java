/**
 * Runs one scene: its ticks, inputs, events, frames, saves and loads. Start at {@link timebox.engine.Run}; behind it,
 * {@code SceneStage} is the {@code Stage} that the scene sees, and {@code Startup} is the one way in which a save comes back.
 *
 * <p>JBox2D keeps scratch vectors in static fields, so only one thread at a time may call into any run.
 */
@NullMarked
package timebox.engine;

import org.jspecify.annotations.NullMarked;
