package timebox.engine;

import timebox.api.Key;
import timebox.physics.state.Point;

/** Something that the user does to a run. The same origin and the same inputs always give the same run. */
public sealed interface Input {
    /** An input, and the tick at whose start it takes effect. */
    record Timed(long tick, Input input) {}

    record Press(String label) implements Input {}

    record MoveKey(Key key, boolean down) implements Input {}

    /** Moves the scene's pointer to a point in the world. */
    record MovePointer(Point to) implements Input {}

    /** Puts the pointer's button down, or lets it go. */
    record PressPointer(boolean down) implements Input {}

    /** Moves the pointer and puts its button down. The button goes up by itself, at the start of the next tick. */
    record Click(Point at) implements Input {}

    /** The mouse takes hold of a body at a point in the world. */
    record Grab(String body, Point at) implements Input {}

    record DragTo(Point target) implements Input {}

    record Release() implements Input {}

    /** A click on a state in the inspector. */
    record ForceState(String machine, String state) implements Input {}

    /** Runs the start steps of the pickups that a load withheld. */
    record LetIn() implements Input {}
}
