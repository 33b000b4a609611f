package timebox.api;

import java.util.List;
import java.util.Optional;

/**
 * A scene. It needs a public constructor with no parameters, because every run and every load makes a new instance.
 */
public interface ScenePlugin {
    /** Returns the name by which saves and the command line know this scene, such as {@code "guard"}. */
    String id();

    /** Returns the name shown in the window. */
    String title();

    /**
     * Makes the scene as it is at tick 0. This also runs at the start of every load, with the random seed that the run
     * began with, so it must make the same things each time.
     */
    void build(Stage stage);

    /** Returns the heading under which the scene picker lists this scene. */
    default String group() {
        return "Your scenes";
    }

    /** Returns a sentence or two on what the scene shows. */
    default String description() {
        return "";
    }

    /** Returns things to try, shown as a numbered list beside the canvas. */
    default List<String> notes() {
        return List.of();
    }

    /**
     * Returns the settings that a user can choose before a run. Read them with {@link Stage#flag}, {@link Stage#number}
     * and {@link Stage#choice}.
     */
    default List<Option> options() {
        return List.of();
    }

    /** Returns scripts that play the scene with one click. The audit uses their inputs too. */
    default List<Demo> demos() {
        return List.of();
    }

    /** Returns the question and the answer of a scene that has a bug on purpose. */
    default Optional<Pitfall> pitfall() {
        return Optional.empty();
    }

    /** Returns the version written to saves. Raise it when older saves need {@link #migrate}. */
    default int version() {
        return 1;
    }

    /** Brings a save from an older {@link #version} up to date, in memory, before it is loaded. */
    default void migrate(OldSave save) {}

    /**
     * Returns whether a save holds all of this scene's logic. If so, a rewind starts from the nearest keyframe (a save
     * made while recording) instead of replaying the run from its start. Return true once the audit passes.
     */
    default boolean savesAreComplete() {
        return false;
    }
}
