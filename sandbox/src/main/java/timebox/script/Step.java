package timebox.script;

import timebox.api.LoadOrder;
import timebox.engine.Input;

/** One step of a script. Only {@link Play} takes time. */
public sealed interface Step {
    /** Sets an option of the scene that the script starts. */
    record SetOption(String name, String value) implements Step {}

    /** Sets the seed of the scene that the script starts. */
    record Seed(long seed) implements Step {}

    /** Lets ticks pass. */
    record Play(int ticks) implements Step {}

    /** Has an input take effect at the start of the next tick that is played. */
    record Send(Input input) implements Step {}

    /** Saves to memory. */
    record Save() implements Step {}

    /**
     * Loads the script's last save.
     *
     * @param restart whether the scene's classes are loaded afresh first, so that its static fields start again
     */
    record Load(LoadOrder order, boolean restart) implements Step {}

    /** Leaves the scene, which drops its waiting requests, and opens it anew. */
    record ChangeScene() implements Step {}

    /** Shows a caption, and perhaps waits for the user. */
    record Say(String caption, boolean pause) implements Step {}

    /** Checks something about the run. */
    record Expect(Expectation expectation) implements Step {}
}
