package timebox.paint;

import java.awt.geom.Rectangle2D;
import org.jbox2d.dynamics.BodyType;
import org.jspecify.annotations.Nullable;
import timebox.frame.Figure;
import timebox.frame.Overlay;
import timebox.frame.Picture;
import timebox.physics.state.Point;

/**
 * Chooses the area that a fitted view shows: the scene's camera if it has one, and otherwise all its objects. The area
 * never shrinks, so the view does not keep zooming in and out. Its growth is limited, so the view does not follow a
 * body that falls for ever.
 */
public final class AutoFit {
    private static final double MARGIN = 0.06; // of the longer side
    private static final Rectangle2D EMPTY_STAGE = new Rectangle2D.Double(-8, -1, 16, 9);
    private static final double MIN_SIDE = 6; // metres
    private static final double FARTHEST = 1e6; // metres

    private @Nullable Rectangle2D camera;
    private @Nullable Rectangle2D seen;
    private Rectangle2D limit = EMPTY_STAGE;

    /** Updates the area for the next picture. */
    public void follow(Picture picture) {
        Overlay.Camera wanted = picture.overlay().camera();
        camera = null;
        if (wanted != null
                && wanted.width() > 0
                && wanted.height() > 0
                && Float.isFinite(wanted.width() + wanted.height())) {
            Point centre = wanted.centre();
            camera = new Rectangle2D.Double(
                    centre.x() - wanted.width() / 2.0,
                    centre.y() - wanted.height() / 2.0,
                    wanted.width(),
                    wanted.height());
        } else {
            include(picture);
        }
    }

    /** Returns the fitted view for an image of this size. */
    public Viewport viewport(int width, int height) {
        return Viewport.fitting(area(), width, height);
    }

    /** Returns the area to show, in metres. */
    public Rectangle2D area() {
        return (camera != null ? camera : seen != null ? padded(seen) : EMPTY_STAGE).getBounds2D();
    }

    private void include(Picture picture) {
        FigureIndex lookup = new FigureIndex(picture);
        Rectangle2D before = seen;
        for (int index : lookup.backToFront()) {
            Figure figure = picture.figures().get(index);
            Rectangle2D box = FigureTransform.inWorld(picture, index).bounds(figure, lookup.spriteOf(figure));
            boolean sane = Math.abs(box.getX()) + Math.abs(box.getY()) + box.getWidth() + box.getHeight() < FARTHEST;
            boolean strayed = before != null
                    && figure.type() == BodyType.DYNAMIC
                    && (box.getY() < before.getY() || !limit.contains(box.getCenterX(), box.getCenterY()));
            if (sane && !strayed) {
                seen = seen == null ? box : seen.createUnion(box);
            }
        }
        if (before == null && seen != null) {
            Rectangle2D first = padded(seen);
            limit = FigureTransform.grown(first, Math.max(first.getWidth(), first.getHeight()) / 2);
        }
    }

    private static Rectangle2D padded(Rectangle2D area) {
        double width = Math.max(area.getWidth(), MIN_SIDE);
        double height = Math.max(area.getHeight(), MIN_SIDE);
        Rectangle2D roomy =
                new Rectangle2D.Double(area.getCenterX() - width / 2, area.getCenterY() - height / 2, width, height);
        return FigureTransform.grown(roomy, MARGIN * Math.max(width, height));
    }
}
