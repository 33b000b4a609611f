package timebox.script;

import timebox.save.SaveDocument;

/** Does the steps of a script that replace the run or speak to the user. */
public interface ScriptHost extends Playable {
    /** Hears that a tick has been played, and that none of its inputs was refused. */
    default void ticked() {}

    /** Saves the run. The save goes through its text, so that a load of it tests what a file would hold. */
    default SaveDocument save(String name) {
        return SaveDocument.of(name, run().save());
    }

    /** Replaces the run with one loaded from the save. It must not release the keys in it: the runner sees to those. */
    void load(SaveDocument save, Step.Load step);

    /** Leaves the run, and replaces it with a fresh one of the same scene. */
    void changeScene();

    /** Shows a caption, and returns whether to wait there. */
    default boolean say(Step.Say step) {
        return false;
    }

    /** Hears that an {@code expect} step has failed. The script goes on. */
    default void expectationFailed(String message) {}
}
