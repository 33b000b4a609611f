package timebox.paint;

import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.frame.Figure;
import timebox.frame.Picture;
import timebox.frame.Sprite;
import timebox.physics.state.Geometry;
import timebox.physics.state.Point;

/** Converts an object's local coordinates to world or image coordinates. */
record FigureTransform(double x, double y, double xx, double xy, double yx, double yy, double scale) {
    static FigureTransform inWorld(Picture picture, int index) {
        double scale = picture.scale(index);
        double cos = Math.cos(picture.angle(index)) * scale;
        double sin = Math.sin(picture.angle(index)) * scale;
        return new FigureTransform(picture.x(index), picture.y(index), cos, -sin, sin, cos, scale);
    }

    static FigureTransform inView(Picture picture, int index, Viewport view) {
        double scale = picture.scale(index) * view.zoom();
        double cos = Math.cos(picture.angle(index)) * scale;
        double sin = Math.sin(picture.angle(index)) * scale;
        return new FigureTransform(
                view.pixelX(picture.x(index)), view.pixelY(picture.y(index)), cos, -sin, -sin, -cos, scale);
    }

    boolean isUsable() {
        return scale > 0 && Double.isFinite(x + y + xx);
    }

    double x(Point own) {
        return x + xx * own.x() + xy * own.y();
    }

    double y(Point own) {
        return y + yx * own.x() + yy * own.y();
    }

    /** Returns points as x, y pairs. */
    double[] all(List<Point> own) {
        double[] pairs = new double[2 * own.size()];
        for (int i = 0; i < own.size(); i++) {
            pairs[2 * i] = x(own.get(i));
            pairs[2 * i + 1] = y(own.get(i));
        }
        return pairs;
    }

    /** Returns the box around a figure's sprite, if it is given one, or else around its shapes. */
    Rectangle2D bounds(Figure figure, @Nullable Sprite sprite) {
        if (sprite != null) {
            double across = Math.abs(xx) * sprite.width() + Math.abs(xy) * sprite.height();
            double down = Math.abs(yx) * sprite.width() + Math.abs(yy) * sprite.height();
            return new Rectangle2D.Double(x - across / 2, y - down / 2, across, down);
        }
        return figure.parts().stream()
                .map(part -> bounds(part.geometry()))
                .reduce(Rectangle2D::createUnion)
                .orElseGet(() -> new Rectangle2D.Double(x, y, 0, 0));
    }

    Rectangle2D bounds(Geometry geometry) {
        List<Point> points = points(geometry);
        Rectangle2D box = new Rectangle2D.Double(x(points.get(0)), y(points.get(0)), 0, 0);
        points.forEach(point -> box.add(x(point), y(point)));
        return geometry instanceof Geometry.Circle circle ? grown(box, circle.radius() * scale) : box;
    }

    static Rectangle2D grown(Rectangle2D box, double margin) {
        return new Rectangle2D.Double(
                box.getX() - margin, box.getY() - margin, box.getWidth() + 2 * margin, box.getHeight() + 2 * margin);
    }

    /** Returns the corners of a shape, or a circle's centre. */
    static List<Point> points(Geometry geometry) {
        if (geometry instanceof Geometry.Polygon polygon) {
            return polygon.points();
        } else if (geometry instanceof Geometry.Chain chain) {
            return chain.points();
        } else if (geometry instanceof Geometry.Edge edge) {
            return List.of(edge.from(), edge.to());
        }
        return List.of(((Geometry.Circle) geometry).centre());
    }
}
