/**
 * Rewrites a scene's class files with ASM, so that each line reports what it may have changed. Start at {@link
 * timebox.inspect.trace.Tracer}.
 *
 * <p>Only replays load the rewritten classes. For {@code items.add(key)} on line 12, the rewritten code makes the call
 * and then reports "line 12 touched {@code items}" and "line 12 touched {@code key}". It does not know whether either
 * has changed: the listener compares. So the JDK's and JBox2D's classes need no rewriting, and a change inside them is
 * put down to the author's line that made the call.
 */
@NullMarked
package timebox.inspect.trace;

import org.jspecify.annotations.NullMarked;
