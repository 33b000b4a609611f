package timebox.paint;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jbox2d.dynamics.BodyType;
import org.jspecify.annotations.Nullable;
import timebox.frame.Figure;
import timebox.frame.Look;
import timebox.frame.Picture;
import timebox.frame.Sprite;
import timebox.physics.state.Geometry;

/** Finds the objects of one picture: by id, in the order of drawing, and under a point. */
public final class FigureIndex {
    private final Picture picture;
    private final Map<String, Integer> places = new HashMap<>();

    public FigureIndex(Picture picture) {
        this.picture = picture;
    }

    /**
     * Returns the visible figure at a point of the world, or within the given distance of it in metres. It prefers a
     * body that can be pushed to scenery and sensors, so that those never block a drag.
     */
    public Optional<Figure> at(double x, double y, double reach) {
        Figure best = null;
        int bestRank = -1;
        for (int index : backToFront()) {
            Figure figure = picture.figures().get(index);
            double distance = distance(index, x, y);
            boolean solid = figure.parts().stream().anyMatch(part -> !part.sensor());
            int rank = (figure.type() == BodyType.DYNAMIC ? 4 : 0)
                    + (solid || spriteOf(figure) != null ? 2 : 0)
                    + (distance <= 0 ? 1 : 0);
            if (distance <= reach && rank >= bestRank) {
                best = figure;
                bestRank = rank;
            }
        }
        return Optional.ofNullable(best);
    }

    Picture picture() {
        return picture;
    }

    @Nullable
    Sprite spriteOf(Figure figure) {
        return figure.look().sprite().isEmpty()
                ? null
                : picture.sprites().get(figure.look().sprite());
    }

    /** Returns the index of an object, or -1. It tries the guess first, as an index seldom changes between ticks. */
    public int indexOf(String id, int guess) {
        List<Figure> figures = picture.figures();
        if (guess < figures.size() && figures.get(guess).id().equals(id)) {
            return guess;
        }
        if (places.isEmpty()) {
            for (int i = 0; i < figures.size(); i++) {
                places.put(figures.get(i).id(), i);
            }
        }
        return places.getOrDefault(id, -1);
    }

    /** Returns whether an object is there and visible, with a guess as for {@link #indexOf}. */
    boolean shows(String id, int guess) {
        int index = indexOf(id, guess);
        return index >= 0 && picture.figures().get(index).look().visible();
    }

    /** Returns the indexes of the visible objects. */
    int[] backToFront() {
        List<Figure> figures = picture.figures();
        long[] keys = new long[figures.size()];
        int count = 0;
        for (int i = 0; i < keys.length; i++) {
            Look look = figures.get(i).look();
            if (look.visible()) {
                keys[count++] = (long) look.layer() << 32 | i;
            }
        }
        Arrays.sort(keys, 0, count);
        int[] order = new int[count];
        Arrays.setAll(order, i -> (int) keys[i]);
        return order;
    }

    private double distance(int index, double x, double y) {
        Figure figure = picture.figures().get(index);
        FigureTransform place = FigureTransform.inWorld(picture, index);
        double nearest = Double.POSITIVE_INFINITY;
        if (!place.isUsable()) {
            return nearest;
        }
        Sprite sprite = spriteOf(figure);
        if (sprite != null) {
            double along = ((x - place.x()) * place.xx() + (y - place.y()) * place.yx()) / place.scale();
            double up = ((x - place.x()) * place.xy() + (y - place.y()) * place.yy()) / place.scale();
            return Math.max(
                    Math.abs(along) - sprite.width() * place.scale() / 2,
                    Math.abs(up) - sprite.height() * place.scale() / 2);
        }
        for (Figure.Part part : figure.parts()) {
            nearest = Math.min(
                    nearest,
                    distance(part.geometry(), place.all(FigureTransform.points(part.geometry())), place.scale(), x, y));
        }
        return nearest;
    }

    private static double distance(Geometry geometry, double[] xy, double scale, double x, double y) {
        if (geometry instanceof Geometry.Circle circle) {
            return Point2D.distance(xy[0], xy[1], x, y) - circle.radius() * scale;
        }
        boolean closed = geometry instanceof Geometry.Polygon;
        boolean inside = closed;
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < xy.length - (closed ? 0 : 2); i += 2) {
            int next = (i + 2) % xy.length;
            inside &= (xy[next] - xy[i]) * (y - xy[i + 1]) >= (xy[next + 1] - xy[i + 1]) * (x - xy[i]);
            nearest = Math.min(nearest, Line2D.ptSegDist(xy[i], xy[i + 1], xy[next], xy[next + 1], x, y));
        }
        return inside ? 0 : nearest;
    }
}
