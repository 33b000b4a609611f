package timebox.ui.canvas;

import java.util.List;
import timebox.frame.Picture;
import timebox.paint.AutoFit;
import timebox.paint.Viewport;

/**
 * Fits a scene into a canvas, and keeps it still when a lane or a caption takes some of that canvas's height. The zoom
 * is chosen for a height with room to spare below, and stays until the canvas is laid out for another reason.
 */
final class Framing {
    /** The share of the scene's height that may be cut off before it slides up. It is the scene's own margin. Past
     * that the top goes first, since most scenes have sky there. */
    private static final double MARGIN = 0.02;

    /** The most of the canvas's height that is kept spare. */
    private static final double MOST_SPARE = 0.2;

    private AutoFit fit = new AutoFit();
    private List<Object> fittedFor = List.of();
    private int fittedHeight;

    /** Forgets the last scene, and fits this picture. */
    void startOver(Picture picture) {
        fit = new AutoFit();
        fit.follow(picture);
        fittedFor = List.of();
    }

    void follow(Picture picture) {
        fit.follow(picture);
    }

    Viewport viewport(int width, int height, CanvasRoom room) {
        List<Object> now = List.of(width, room.layout());
        if (!now.equals(fittedFor)) {
            fittedFor = now;
            fittedHeight = height - (int) Math.max(0, Math.min(room.spare(), MOST_SPARE * height));
        }
        Viewport fitted = fit.viewport(width, fittedHeight);
        double sceneHeight = fit.area().getHeight() * fitted.zoom();
        double lowestCentre = height - (0.5 - MARGIN) * sceneHeight;
        return fitted.resized(width, height).panned(0, Math.min(fittedHeight / 2.0, lowestCentre) - height / 2.0);
    }
}
