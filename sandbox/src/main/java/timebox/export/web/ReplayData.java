package timebox.export.web;

import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.export.web.Statuses.Status;
import timebox.frame.Overlay;
import timebox.physics.state.Point;

/**
 * A replay as {@code replay.js} reads it. It is no file format: a page holds the script that reads it. Frames are
 * numbered from 0.
 *
 * @param stepsPerMetre positions are whole numbers of these steps
 * @param ghostBodies only those of the ghost's objects that differ from the real ones
 * @param sameTime the frames that have the position of the frame before them
 * @param tickOffset a frame's tick, less its number
 * @param area the part of the world in view: its centre's x and y, its width and its height
 */
record ReplayData(
        int frames,
        double stepsPerMetre,
        String ghostLabel,
        List<Look> looks,
        List<Span> bodies,
        List<Span> ghostBodies,
        List<Integer> sameTime,
        List<Stop> stops,
        List<Load> loads,
        List<String> saves,
        Changes.Stored<Long> tickOffset,
        Changes.Stored<List<Double>> area,
        Changes.Stored<List<Overlay.Link>> joints,
        Changes.Stored<List<Overlay.Popup>> popups,
        Changes.Stored<String> banner,
        Changes.Stored<String> hud,
        Changes.Stored<List<Overlay.Pull>> drag,
        Changes.Stored<String> caption,
        Changes.Stored<String> cue,
        Statuses.Rows rows,
        Changes.Stored<Status> status,
        Changes.Stored<List<Status>> ghostStatus) {
    /** How an object is drawn. Its type is "static", "kinematic" or "dynamic". */
    record Look(
            String type,
            List<Shape> shapes,
            String color,
            String label,
            @Nullable SpriteUse sprite,
            boolean mirrored,
            boolean visible,
            int layer) {}

    /** A "circle" around its one point, a "polygon", or a "line" through its points. */
    record Shape(String form, List<Point> points, float radius, boolean sensor) {}

    /** One of the replay's sprites, at a size in metres. */
    record SpriteUse(int index, float width, float height) {}

    /**
     * An object over a row of frames in which its look stays the same.
     *
     * @param order objects of one layer are drawn from the lowest to the highest
     * @param pose its x, y, angle and scale, each as a {@link Channel}'s text
     */
    record Span(String id, int look, int order, int first, int length, List<String> pose) {}

    /**
     * A place that the reader can jump to: a mark of the kind "save", "load", "note" or "snapshot", a "caption", or a
     * caption that is a "pause".
     *
     * @param save the index of one of the replay's saves, or -1
     */
    record Stop(int frame, String kind, String text, int save) {}

    /** What happened inside a load. It takes no time, so this is the only place where {@code isRestoring} is true. */
    record Load(int frame, List<LoadStep> steps) {}

    record LoadStep(String text, Status after) {}
}
