/**
 * Answers questions about a scene's fields by playing a take again with traced classes. Start at {@link
 * timebox.inspect.history.TracedReplay}. The run that the user plays is never read or rewritten.
 *
 * <p>{@link timebox.inspect.history.FieldHistory} gives the fields at any frame, {@link
 * timebox.inspect.history.FieldChanges} the writes to one of them, {@link timebox.inspect.history.FieldPlot} a number
 * at every frame, and {@link timebox.inspect.history.SavedFields} which of them reach a save. Each can be stopped
 * between two ticks by its {@code Progress}, and goes on from there when it is asked again. All must run on the scene
 * thread.
 */
@NullMarked
package timebox.inspect.history;

import org.jspecify.annotations.NullMarked;
