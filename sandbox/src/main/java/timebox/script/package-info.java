/**
 * Plays inputs, saves and loads in order. Start at {@link timebox.script.ScriptRunner}.
 *
 * <p>A {@link timebox.script.Script} comes from a demo, from a file ({@link timebox.script.ScriptReader}) or from an
 * assignment. Inputs that belong to fixed ticks, as those of {@code --press} and of a take do, are an {@link
 * timebox.script.InputTrack}. The one runner plays both.
 */
@NullMarked
package timebox.script;

import org.jspecify.annotations.NullMarked;
