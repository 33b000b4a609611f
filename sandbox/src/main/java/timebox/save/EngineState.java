package timebox.save;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import timebox.physics.state.Counts;
import timebox.physics.state.Point;

/**
 * What Timebox itself must remember of a run.
 *
 * @param random the random generator's state; null if a hand-written save has none
 * @param built how many unnamed things the build made, whose ids hold only while that number does; null if unknown
 * @param made how many things have been numbered in play
 * @param keys the keys that are held
 * @param waiting the pickup requests, oldest first; the holders make them again, and these give them their age
 * @param pickups the save id of each pickup made in play, by the id of its entity
 * @param unregistered save ids that a load would register again, though the run had unregistered them
 * @param destroyed machines that a load would make again, though the run had destroyed them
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
        List<String> destroyed) {
    /** The mouse holds a point in a body's coordinates, and pulls it towards a point in the world. */
    public record Drag(String body, Point grip, Point target) {}

    public record Waiting(String holder, String pickup, long since) {}
}
