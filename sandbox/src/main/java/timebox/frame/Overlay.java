package timebox.frame;

import java.util.List;
import org.jbox2d.dynamics.joints.JointType;
import org.jspecify.annotations.Nullable;
import timebox.physics.state.Point;

/**
 * What the canvas draws beside the objects.
 *
 * @param popups the effects of the last {@link Popup#TICKS} ticks, oldest first
 * @param banner text for the top of the canvas, or ""
 * @param camera the part of the world that the scene wants in view, if it has chosen one
 * @param hud lines of text for the top left corner of the canvas
 * @param pointer null unless the scene takes the pointer
 */
public record Overlay(
        List<Link> joints,
        List<Popup> popups,
        String banner,
        @Nullable Camera camera,
        @Nullable Pull drag,
        List<String> hud,
        @Nullable Cursor pointer) {
    public static final Overlay NONE = new Overlay(List.of(), List.of(), "", null, null);

    /** Makes an overlay with no HUD and no pointer. */
    public Overlay(List<Link> joints, List<Popup> popups, String banner, @Nullable Camera camera, @Nullable Pull drag) {
        this(joints, popups, banner, camera, drag, List.of(), null);
    }

    /** A point fixed to a body (in its coordinates, not scaled), or to the world if the body is "". */
    public record Anchor(String body, Point at) {}

    /**
     * A joint, as the points that it runs through: its two anchors; a pulley's ground anchors between those; a mouse
     * joint's target and anchor; a gear's two pivots; or the centres of a blob's members.
     */
    public record Link(String id, JointType type, List<Anchor> path) {}

    /** An effect that fired in a tick, at a place in the world if the scene gave one. */
    public record Popup(String name, long tick, @Nullable Point at) {
        public static final int TICKS = 100;
    }

    public record Camera(Point centre, float width, float height) {}

    /** The mouse, pulling a point of a body towards a target in the world. */
    public record Pull(Anchor grip, Point target) {}

    /** The scene's pointer: where it is in the world, and whether its button is held. */
    public record Cursor(Point at, boolean down) {}
}
