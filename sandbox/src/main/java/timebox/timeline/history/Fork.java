package timebox.timeline.history;

/** How a take began. */
public sealed interface Fork {
    /** The take has no parent: the scene was started, or a recording was opened. */
    record Fresh() implements Fork {}

    /** The take is the same as its parent up to a tick, and has its own inputs from there on. */
    record Resumed(long tick) implements Fork {}

    /** The take began by loading a save of this tick. Its parent, if known, is the take in which the save was made. */
    record Loaded(long tick) implements Fork {}

    /** The take is its parent's inputs played again, usually with other code or options. */
    record Replayed() implements Fork {}

    /** Returns whether the take contains its parent's past, so that it can be replayed without the parent. */
    default boolean copiesItsParent() {
        return this instanceof Resumed || this instanceof Replayed;
    }
}
