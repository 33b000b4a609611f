package timebox.save;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jbox2d.dynamics.joints.JointType;
import org.jspecify.annotations.Nullable;
import timebox.physics.state.Point;

/**
 * The physics world in a save: the motion of every body that can move, and whatever else differs from a fresh build.
 *
 * @param spawned every body made in play
 * @param removed the built bodies that are gone
 * @param settings the changes to the world's gravity and switches
 */
public record SavedWorld(
        Map<String, Spawn> spawned,
        List<String> removed,
        Map<String, SavedBody> bodies,
        Map<String, SavedJoint> joints,
        List<String> removedJoints,
        Patch settings) {
    private static final Pattern NUMBERED = Pattern.compile(".*#(\\d{1,12})", Pattern.DOTALL);

    /**
     * A body made in play.
     *
     * @param prefab null if it was made some other way, and is then all in its {@link SavedBody}
     * @param order its place in the order of creation; null if its id ends in that, as {@code pie#3} does
     */
    public record Spawn(@Nullable String prefab, @Nullable Long order) {}

    /** A body. A component is null if it is still as the build or the prefab made it. */
    public record SavedBody(
            @Nullable Point position,
            @Nullable Float angle,
            @Nullable Point velocity,
            @Nullable Float spin,
            @Nullable Float scale,
            @Nullable Patch settings,
            @Nullable List<Patch> fixtures,
            @Nullable Patch look) {
        public static final SavedBody UNCHANGED = new SavedBody(null, null, null, null, null, null, null, null);
    }

    /**
     * A joint. One made in play has a type and all its settings. One that the scene builds has only those that changed.
     */
    public record SavedJoint(
            @Nullable JointType type,
            @Nullable Long order,
            @Nullable List<String> bodies,
            @Nullable List<String> joints,
            Patch settings) {}

    /** Returns the order of creation to write, or null if the id already ends in it. */
    public static @Nullable Long orderToWrite(String id, long order) {
        return id.endsWith("#" + order) && NUMBERED.matcher(id).matches() ? null : Long.valueOf(order);
    }

    /** Returns the order of creation: the written one, or the number in the id, or else a number after all others. */
    public static long orderOf(String id, @Nullable Long written) {
        if (written != null) {
            return written;
        }
        Matcher numbered = NUMBERED.matcher(id);
        return numbered.matches() ? Long.parseLong(numbered.group(1)) : Long.MAX_VALUE;
    }
}
