package timebox.paint;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import org.jbox2d.dynamics.BodyType;
import org.jspecify.annotations.Nullable;
import timebox.frame.Figure;
import timebox.frame.Sprite;
import timebox.physics.state.Geometry;

/** Draws objects as shapes or sprites, their ghosts, and the ring around the selected one. */
final class BodyPainter {
    /** The largest size, in pixels, to give Java2D, which computes every dash and every pixel of a sprite. */
    private static final double HUGE = 200_000;

    private final Surface surface;
    private final Raster raster;
    private final ThemeColors colors;
    private final SpriteCache sprites;

    BodyPainter(Surface surface, SpriteCache sprites) {
        this.surface = surface;
        this.raster = surface.raster();
        this.colors = surface.colors();
        this.sprites = sprites;
    }

    void paint(FigureIndex scene) {
        for (int index : scene.backToFront()) {
            Figure figure = scene.picture().figures().get(index);
            FigureTransform place = FigureTransform.inView(scene.picture(), index, surface.view());
            if (place.isUsable() && !sprite(figure, scene.spriteOf(figure), place, null)) {
                for (Figure.Part part : figure.parts()) {
                    if (part.sensor()) {
                        sensor(part.geometry(), place, ThemeColors.chosen(figure, colors.sensor()));
                    } else {
                        solid(figure, part.geometry(), place);
                    }
                }
            }
        }
    }

    /**
     * Outlines the objects of another take that are not exactly where they are in this take.
     *
     * @return the indexes of those that it outlined
     */
    List<Integer> paintGhost(FigureIndex ghost, FigureIndex scene) {
        GhostOutline ghostOutline =
                new GhostOutline(colors.ghost(), colors.paper(), (int) Math.ceil(surface.lines(1.6)));
        List<Integer> outlined = new ArrayList<>();
        for (int index : ghost.backToFront()) {
            Figure figure = ghost.picture().figures().get(index);
            FigureTransform place = FigureTransform.inView(ghost.picture(), index, surface.view());
            if (place.isUsable() && !coincides(figure, place, scene, index)) {
                outlined.add(index);
                if (!sprite(figure, ghost.spriteOf(figure), place, ghostOutline)) {
                    int tint = ThemeColors.faded(colors.ghost(), 0.07);
                    figure.parts()
                            .forEach(part -> shape(part.geometry(), place, tint, colors.ghost(), surface.lines(1.6)));
                }
            }
        }
        return outlined;
    }

    void paintSelection(FigureIndex scene, String id) {
        int index = scene.indexOf(id, 0);
        if (index >= 0) {
            Figure figure = scene.picture().figures().get(index);
            Rectangle2D box = FigureTransform.inView(scene.picture(), index, surface.view())
                    .bounds(figure, scene.spriteOf(figure));
            frame(FigureTransform.grown(box, surface.lines(7.5)), colors.paper(), surface.lines(6));
            frame(FigureTransform.grown(box, surface.lines(6)), colors.selection(), surface.lines(3));
        }
    }

    private boolean coincides(Figure figure, FigureTransform place, FigureIndex scene, int guess) {
        if (!scene.shows(figure.id(), guess)) {
            return false;
        }
        FigureTransform other =
                FigureTransform.inView(scene.picture(), scene.indexOf(figure.id(), guess), surface.view());
        return Point2D.distance(place.x(), place.y(), other.x(), other.y()) < 0.5
                && Point2D.distance(place.xx(), place.xy(), other.xx(), other.xy()) < 0.01 * place.scale();
    }

    private void solid(Figure figure, Geometry geometry, FigureTransform place) {
        int fill = colors.fill(figure);
        int outline = colors.outline(fill);
        if (geometry instanceof Geometry.Circle circle) {
            double radius = circle.radius() * place.scale();
            double width = Math.min(surface.lines(1.5), radius / 4);
            double x = place.x(circle.centre());
            double y = place.y(circle.centre());
            raster.disc(x, y, Math.max(radius, 0.6), fill, outline, width);
            if (figure.type() != BodyType.STATIC && radius > 3) {
                double reach = (radius - width / 2) / place.scale();
                raster.line(x, y, x + place.xx() * reach, y + place.yx() * reach, width, outline);
            }
        } else if (geometry instanceof Geometry.Polygon polygon) {
            double[] xy = place.all(polygon.points());
            double width = Math.min(surface.lines(1.5), thickness(xy) / 4);
            raster.polygon(xy, xy.length / 2, fill, outline, width);
        } else {
            shape(
                    geometry,
                    place,
                    ThemeColors.NONE,
                    figure.look().color().isEmpty() ? outline : fill,
                    surface.lines(3));
        }
    }

    /** Estimates the width of a thin polygon, so that its outline can be kept from covering its fill. */
    private static double thickness(double[] xy) {
        double twiceArea = 0;
        double perimeter = 0;
        for (int i = 0; i < xy.length; i += 2) {
            int next = (i + 2) % xy.length;
            twiceArea += xy[i] * xy[next + 1] - xy[next] * xy[i + 1];
            perimeter += Point2D.distance(xy[i], xy[i + 1], xy[next], xy[next + 1]);
        }
        return Math.abs(twiceArea) / perimeter;
    }

    private void shape(Geometry geometry, FigureTransform place, int fill, int outline, double width) {
        double[] xy = place.all(FigureTransform.points(geometry));
        if (geometry instanceof Geometry.Circle circle) {
            raster.disc(xy[0], xy[1], circle.radius() * place.scale(), fill, outline, width);
        } else if (geometry instanceof Geometry.Polygon) {
            raster.polygon(xy, xy.length / 2, fill, outline, width);
        } else {
            for (int i = 2; i < xy.length; i += 2) {
                raster.stroke(xy[i - 2], xy[i - 1], xy[i], xy[i + 1], width, outline);
            }
        }
    }

    private void sensor(Geometry geometry, FigureTransform place, int color) {
        Rectangle2D box = place.bounds(geometry);
        int tint = ThemeColors.faded(color, 0.16);
        if (box.getWidth() + box.getHeight() > HUGE) {
            shape(geometry, place, tint, color, surface.lines(2));
        } else if (surface.shows(box)) {
            shape(geometry, place, tint, ThemeColors.NONE, 0);
            float[] dashes = {(float) surface.lines(7), (float) surface.lines(5)};
            surface.graphics()
                    .setStroke(new BasicStroke(
                            (float) surface.lines(2), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
            surface.graphics().setColor(new Color(color));
            surface.graphics().draw(path(geometry, place, box));
        }
    }

    private static Shape path(Geometry geometry, FigureTransform place, Rectangle2D box) {
        if (geometry instanceof Geometry.Circle) {
            return new Ellipse2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight());
        }
        double[] xy = place.all(FigureTransform.points(geometry));
        Path2D path = new Path2D.Double();
        path.moveTo(xy[0], xy[1]);
        for (int i = 2; i < xy.length; i += 2) {
            path.lineTo(xy[i], xy[i + 1]);
        }
        if (geometry instanceof Geometry.Polygon) {
            path.closePath();
        }
        return path;
    }

    /** Draws the object's sprite. Returns false if it has none that can be drawn; the caller then draws its shapes. */
    private boolean sprite(
            Figure figure, @Nullable Sprite sprite, FigureTransform place, @Nullable GhostOutline ghostOutline) {
        if (sprite == null) {
            return false;
        }
        Rectangle2D box = place.bounds(figure, sprite);
        if (!surface.shows(box)) {
            return true;
        }
        BufferedImage image =
                box.getWidth() + box.getHeight() > HUGE ? null : sprites.image(sprite, place.scale(), ghostOutline);
        if (image == null) {
            return false;
        }
        int flip = figure.look().mirrored() ? -1 : 1;
        int margin = ghostOutline == null ? 0 : ghostOutline.margin();
        double columns = image.getWidth() - 2.0 * margin;
        double rows = image.getHeight() - 2.0 * margin;
        double across = sprite.width() / columns * flip;
        double down = -sprite.height() / rows;
        AffineTransform transform = new AffineTransform(
                place.xx() * across, place.yx() * across, place.xy() * down, place.yy() * down, place.x(), place.y());
        transform.translate(-image.getWidth() / 2.0, -image.getHeight() / 2.0);
        boolean upright = place.xx() > 0 && Math.abs(place.xy()) < 1e-4 * place.scale();
        if (upright && Math.abs(box.getWidth() - columns) < 1 && Math.abs(box.getHeight() - rows) < 1) {
            // Copying the image without scaling is both sharper and quicker.
            transform.setTransform(
                    flip,
                    0,
                    0,
                    1,
                    Math.rint(place.x() - flip * image.getWidth() / 2.0),
                    Math.rint(box.getY()) - margin);
        }
        surface.graphics().drawImage(image, transform, null);
        return true;
    }

    private void frame(Rectangle2D box, int color, double width) {
        double[] corners = {
            box.getX(), box.getY(), box.getMaxX(), box.getY(), box.getMaxX(), box.getMaxY(), box.getX(), box.getMaxY()
        };
        raster.polygon(corners, 4, ThemeColors.NONE, color, width);
    }
}
