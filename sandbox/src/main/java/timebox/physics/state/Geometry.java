package timebox.physics.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jbox2d.common.Settings;
import org.jspecify.annotations.Nullable;

/**
 * The outline of a fixture, relative to its body. The constructors refuse one that JBox2D would crash on or misread.
 */
public sealed interface Geometry {
    /** Returns the outline resized about the body's origin. */
    Geometry scaled(float factor);

    /** Adds the exact bits of the outline to a hash. */
    void addTo(Digest digest);

    record Circle(Point centre, float radius) implements Geometry {
        public Circle {
            if (!(radius > 0) || Float.isInfinite(radius)) {
                throw new PhysicsException("A circle's radius must be more than 0, not " + radius + ".");
            }
        }

        @Override
        public Circle scaled(float factor) {
            return new Circle(centre.times(factor), radius * factor);
        }

        @Override
        public void addTo(Digest digest) {
            digest.add(centre);
            digest.addBits(radius);
        }
    }

    /** A convex polygon with its points in anticlockwise order. */
    record Polygon(List<Point> points) implements Geometry {
        public Polygon {
            points = List.copyOf(points);
            if (points.size() < 3 || points.size() > Settings.maxPolygonVertices) {
                throw new PhysicsException("A polygon needs 3 to 8 points, not " + points.size() + ".");
            }
            if (!(area(points) > 2 * Settings.EPSILON)
                    || !isConvex(points)) { // JBox2D cannot compute the mass of a smaller one.
                throw new PhysicsException(
                        "A polygon's points must differ, and go anticlockwise around a convex shape of more than zero size.");
            }
        }

        /** Makes a polygon from points that go around it in either direction. */
        public static Polygon around(List<Point> points) {
            List<Point> ordered = new ArrayList<>(points);
            if (area(ordered) < 0) {
                Collections.reverse(ordered);
            }
            return new Polygon(ordered);
        }

        @Override
        public Polygon scaled(float factor) {
            return new Polygon(times(points, factor));
        }

        @Override
        public void addTo(Digest digest) {
            points.forEach(digest::add);
        }

        private static double area(List<Point> points) {
            double twice = 0;
            for (int i = 2; i < points.size(); i++) {
                twice += turn(points.get(0), points.get(i - 1), points.get(i));
            }
            return twice / 2;
        }

        /** Allows a little slack, because rounding may bend a straight run of points slightly inwards. */
        private static boolean isConvex(List<Point> points) {
            double slack = area(points) * 1e-3;
            for (int i = 0; i < points.size(); i++) {
                Point from = points.get(i);
                Point to = points.get((i + 1) % points.size());
                for (Point other : points) {
                    if ((from.x() == to.x() && from.y() == to.y()) || turn(from, to, other) < -slack) {
                        return false;
                    }
                }
            }
            return true;
        }

        private static double turn(Point a, Point b, Point c) {
            return ((double) b.x() - a.x()) * ((double) c.y() - a.y())
                    - ((double) b.y() - a.y()) * ((double) c.x() - a.x());
        }
    }

    /** A line. The points before and after it, if any, let bodies slide smoothly onto the next line. */
    record Edge(
            Point from,
            Point to,
            @Nullable Point before,
            @Nullable Point after) implements Geometry {
        @Override
        public Edge scaled(float factor) {
            return new Edge(from.times(factor), to.times(factor), times(before, factor), times(after, factor));
        }

        @Override
        public void addTo(Digest digest) {
            Arrays.asList(from, to, before, after).forEach(digest::add);
        }
    }

    /** A run of lines. A loop ends on its first point. */
    record Chain(
            List<Point> points,
            @Nullable Point before,
            @Nullable Point after) implements Geometry {
        public Chain {
            points = List.copyOf(points);
            if (points.size() < 2) {
                throw new PhysicsException("A chain needs at least 2 points, not " + points.size() + ".");
            }
            for (int i = 1; i < points.size(); i++) {
                if (points.get(i).equals(points.get(i - 1))) {
                    throw new PhysicsException("Points " + i + " and " + (i + 1) + " of a chain are the same.");
                }
            }
        }

        @Override
        public Chain scaled(float factor) {
            return new Chain(times(points, factor), times(before, factor), times(after, factor));
        }

        @Override
        public void addTo(Digest digest) {
            digest.add(before);
            points.forEach(digest::add);
            digest.add(after);
        }
    }

    private static List<Point> times(List<Point> points, float factor) {
        return points.stream().map(point -> point.times(factor)).toList();
    }

    private static @Nullable Point times(@Nullable Point point, float factor) {
        return point == null ? null : point.times(factor);
    }
}
