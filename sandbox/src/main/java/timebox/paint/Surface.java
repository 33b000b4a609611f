package timebox.paint;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import timebox.physics.state.Point;

/** The image being painted, with both ways to draw on it: the raster for shapes, and Java2D for text and sprites. */
record Surface(Raster raster, Graphics2D graphics, Viewport view, Style style) {
    static Surface on(BufferedImage image, Viewport view, Style style) {
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        return new Surface(new Raster(image), graphics, view, style);
    }

    ThemeColors colors() {
        return style.colors();
    }

    /** Returns this many widths of a thin line, in pixels. */
    double lines(double count) {
        return count * style.line();
    }

    Point2D pixel(Point world) {
        return new Point2D.Double(view.pixelX(world.x()), view.pixelY(world.y()));
    }

    boolean shows(Rectangle2D pixels) {
        return pixels.getMaxX() >= 0
                && pixels.getMaxY() >= 0
                && pixels.getX() <= view.width()
                && pixels.getY() <= view.height();
    }
}
