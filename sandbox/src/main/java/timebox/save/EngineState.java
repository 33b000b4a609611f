package timebox.save;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import timebox.physics.state.Counts;
import timebox.physics.state.Point;

/**
 * The part of a save that belongs to the engine, and not to the scene or the physics world.
 *
 * @param random the random generator's state; null if a hand-written save has none
 * @param built how many unnamed things the build made, as their ids depend on that count; null if unknown
 * @param made how many things have been numbered in play
 * @param keys the keys that are held
 * @param waiting the pickup requests, oldest first; holders repeat them in a load, and get their age from here
 * @param pickups the save id of each pickup made in play, by the id of its entity
 * @param unregistered save ids that a load would register again, though the run had unregistered them
 * @param destroyed machines that a load would make again, though the run had destroyed them
 * @param pointer null if it has not moved and is not held
 * @param countdowns the ticks that each has left, by name; 0 if it is not running
 * @param camera null if it is as the scene built it
 */
public record EngineState(
        @Nullable Long random,
        @Nullable Counts built,
        Counts made,
        List<String> keys,
        @Nullable Drag drag,
        List<Waiting> waiting,
        Map<String, String> pickups,
        List<String> unregistered,
        List<String> destroyed,
        @Nullable SavedPointer pointer,
        Map<String, Integer> countdowns,
        @Nullable SavedCamera camera,
        SavedLevels levels) {
    /**
     * A drag with the mouse. {@code grip} is in the body's coordinates, and is pulled towards {@code target} in the
     * world's.
     */
    public record Drag(String body, Point grip, Point target) {}

    public record Waiting(String holder, String pickup, long since) {}

    /** The pointer. {@code clicked} says that a click put the button down, so that it goes up in the next tick. */
    public record SavedPointer(Point at, boolean down, boolean clicked) {}
}
