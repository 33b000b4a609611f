package timebox.engine.schedule;

import java.util.function.Supplier;

/** Is told what a run does inside, for the audit. An ordinary run has {@link #NONE}, which does nothing. */
public interface RunObserver {
    RunObserver NONE = new RunObserver() {};

    /** A callback was added. The scene's call that added it is still on the stack. */
    default void subscribed(Callbacks<?>.Callback callback) {}

    default void cancelled(Callbacks<?>.Callback callback) {}

    /** During a load, the scene looked up a pickup that has not registered. */
    default void pickupNotFound(String saveId) {}

    /** A load has restored the world, and no logic yet. */
    default void beforeLoadSteps() {}

    /** This many start steps and restore steps are about to run. */
    default void stepsPlanned(int count) {}

    /** A load has run all its start steps and restore steps. */
    default void afterLoadSteps() {}

    /** Runs code that asks the scene what it would save. The audit may return {@code ifSkipped} and not ask. */
    default <T> T askForData(Supplier<T> ask, T ifSkipped) {
        return ask.get();
    }

    /** Returns whether a load should undo whatever its steps did to the world. */
    default boolean putsWorldBack() {
        return false;
    }
}
