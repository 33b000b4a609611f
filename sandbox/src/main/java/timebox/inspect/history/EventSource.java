package timebox.inspect.history;

import org.jspecify.annotations.Nullable;
import timebox.inspect.trace.MethodLines;
import timebox.inspect.trace.SourceLine;

/**
 * Where in the scene's code an event of the journal comes from.
 *
 * @param line the call that caused it or, if the engine did, the line that declared its subject
 * @param runs the method of the scene's that runs in it, such as {@code onRestoreState}
 * @param skipped the {@code onEnterState} that a load does not run
 */
public record EventSource(
        SourceLine line,
        @Nullable MethodLines runs,
        @Nullable MethodLines skipped) {}
