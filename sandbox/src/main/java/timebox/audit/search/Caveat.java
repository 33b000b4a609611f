package timebox.audit.search;

import java.util.List;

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

    /** The banner differs one tick after a load. That is no fault, as a right scene may use it to say that it loaded. */
    record BannerDiffers(long saveTick, String inReference, String afterLoad) implements Caveat {}

    /** The scene's code reads the clock. */
    record UsesClock(List<ClockCalls.Call> calls) implements Caveat {}
}
