package timebox.audit.search;

import java.util.List;
import timebox.inspect.FieldName;
import timebox.inspect.trace.Block;
import timebox.inspect.trace.SourceLine;

/** Something that limits what a pass proves. A caveat holds only data; the report gives it its words. */
public sealed interface Caveat {
    /** One of the user's inputs is outside the run, which goes from {@code firstTick} to just before {@code endTick}. */
    record InputNotPlayed(long tick, long firstTick, long endTick) implements Caveat {}

    /** The user's script has more branches than an audit plays. */
    record BranchesNotPlayed(int count, int played) implements Caveat {}

    /** The user's script has no inputs, so the audit chose its own. */
    record ScriptHasNoInputs() implements Caveat {}

    /** The demos have more different lists of inputs than an audit plays. */
    record DemosNotPlayed(int count, int played) implements Caveat {}

    record ButtonsNotPressed(List<String> labels) implements Caveat {}

    /** The scene failed in a run with no load, under inputs that the audit chose. What lies past that is not audited. */
    record FailsInPlay(long tick, String message) implements Caveat {}

    /** These fields differed after a load, and were never seen to matter. */
    record FieldsDiffer(List<FieldName> fields) implements Caveat {}

    /** The code can change these fields, and no run did. */
    record FieldsNeverChanged(List<FieldName> fields) implements Caveat {}

    record CodeNotReached(List<SourceLine> lines) implements Caveat {}

    /** The save code writes the number of an enum constant. */
    record SavesOrdinal(List<Block.Call> calls) implements Caveat {}

    /** The author has exempted a field. The audit lets it differ only if exemptions are honoured. */
    record FieldExempted(FieldName field, String reason, boolean honoured) implements Caveat {}

    /** The author has exempted the options of a demo. */
    record DemoExempted(String demo, String reason) implements Caveat {}

    /** The scene's code reads the clock. */
    record UsesClock(List<Block.Call> calls) implements Caveat {}
}
