package timebox.physics.jbox2d;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jbox2d.collision.shapes.ChainShape;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.EdgeShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jspecify.annotations.Nullable;
import timebox.physics.state.Digest;
import timebox.physics.state.Geometry;
import timebox.physics.state.Point;

/** Converts between {@link Geometry} and the library's shapes. */
public final class Shapes {
    private Shapes() {}

    public static Geometry read(Shape shape) {
        if (shape instanceof CircleShape circle) {
            return new Geometry.Circle(Point.of(circle.m_p), circle.m_radius);
        }
        if (shape instanceof PolygonShape polygon) {
            return new Geometry.Polygon(points(polygon.m_vertices, polygon.m_count));
        }
        if (shape instanceof EdgeShape edge) {
            return new Geometry.Edge(
                    Point.of(edge.m_vertex1),
                    Point.of(edge.m_vertex2),
                    pointIf(edge.m_hasVertex0, edge.m_vertex0),
                    pointIf(edge.m_hasVertex3, edge.m_vertex3));
        }
        ChainShape chain = (ChainShape) shape;
        return new Geometry.Chain(
                points(chain.m_vertices, chain.m_count),
                pointIf(chain.m_hasPrevVertex, chain.m_prevVertex),
                pointIf(chain.m_hasNextVertex, chain.m_nextVertex));
    }

    /** Returns a hash of a body's outlines that is cheap enough to take on every frame. */
    public static long outlineHash(Body body) {
        Digest digest = new Digest();
        for (Fixture fixture = body.m_fixtureList; fixture != null; fixture = fixture.m_next) {
            digest.add(fixture.m_isSensor);
            Shape shape = fixture.m_shape;
            if (shape instanceof CircleShape circle) {
                digest.addBits(circle.m_radius);
                digest.addBits(circle.m_p.x, circle.m_p.y);
            } else if (shape instanceof PolygonShape polygon) {
                addTo(digest, polygon.m_vertices, polygon.m_count);
            } else if (shape instanceof ChainShape chain) {
                addTo(digest, chain.m_vertices, chain.m_count);
            } else {
                read(shape).addTo(digest);
            }
        }
        return digest.value();
    }

    /** Changes a shape in place to an outline of its own kind and, for a chain, length. */
    public static void write(Shape shape, Geometry geometry) {
        if (geometry instanceof Geometry.Circle from && shape instanceof CircleShape circle) {
            circle.m_p.set(from.centre().toVec2());
            circle.m_radius = from.radius();
        } else if (geometry instanceof Geometry.Polygon from && shape instanceof PolygonShape polygon) {
            // PolygonShape.set would rotate the points, and their order is part of every contact's identity.
            polygon.m_count = from.points().size();
            for (int i = 0; i < polygon.m_count; i++) {
                polygon.m_vertices[i].set(from.points().get(i).toVec2());
            }
            for (int i = 0; i < polygon.m_count; i++) {
                polygon.m_normals[i].set(normal(polygon, i));
            }
            polygon.m_centroid.set(centroid(polygon));
        } else if (geometry instanceof Geometry.Edge from && shape instanceof EdgeShape edge) {
            edge.m_vertex1.set(from.from().toVec2());
            edge.m_vertex2.set(from.to().toVec2());
            edge.m_hasVertex0 = setIfAny(edge.m_vertex0, from.before());
            edge.m_hasVertex3 = setIfAny(edge.m_vertex3, from.after());
        } else if (geometry instanceof Geometry.Chain from && shape instanceof ChainShape chain) {
            chain.m_vertices = from.points().stream().map(Point::toVec2).toArray(Vec2[]::new);
            chain.m_count = chain.m_vertices.length;
            chain.m_hasPrevVertex = setIfAny(chain.m_prevVertex, from.before());
            chain.m_hasNextVertex = setIfAny(chain.m_nextVertex, from.after());
        } else {
            throw new AssertionError("A " + shape.getType() + " cannot take the outline " + geometry);
        }
    }

    /** Returns whether {@link #write} can turn the shape into this outline. */
    public static boolean fits(Shape shape, Geometry geometry) {
        return switch (shape.getType()) {
            case CIRCLE -> geometry instanceof Geometry.Circle;
            case POLYGON -> geometry instanceof Geometry.Polygon;
            case EDGE -> geometry instanceof Geometry.Edge;
            case CHAIN ->
                geometry instanceof Geometry.Chain chain && chain.points().size() == ((ChainShape) shape).m_count;
        };
    }

    /** Adds a fixture with this outline and no density. */
    public static Fixture attach(Body body, Geometry geometry) {
        Shape shape;
        if (geometry instanceof Geometry.Chain) {
            shape = new ChainShape();
        } else if (geometry instanceof Geometry.Edge) {
            shape = new EdgeShape();
        } else if (geometry instanceof Geometry.Circle) {
            shape = new CircleShape();
        } else if (geometry instanceof Geometry.Polygon) {
            shape = new PolygonShape();
        } else {
            throw new AssertionError("Unhandled outline: " + geometry);
        }
        write(shape, geometry);
        // createFixture clones its shape, and a chain's clone rejects the short links that scaling can make.
        // So it gets a stand-in, whose clone is the shape itself.
        Shape carrier = new ChainShape() {
            @Override
            public Shape clone() {
                return shape;
            }
        };
        return body.createFixture(carrier, 0);
    }

    static Vec2 normal(PolygonShape polygon, int side) {
        Vec2 along = polygon.m_vertices[(side + 1) % polygon.m_count].sub(polygon.m_vertices[side]);
        return new Vec2(along.y, -along.x).mulLocal(1 / along.length());
    }

    static Vec2 centroid(PolygonShape polygon) {
        Vec2 first = polygon.m_vertices[0];
        Vec2 weighted = new Vec2();
        float total = 0;
        for (int i = 2; i < polygon.m_count; i++) {
            Vec2 a = polygon.m_vertices[i - 1].sub(first);
            Vec2 b = polygon.m_vertices[i].sub(first);
            float area = Vec2.cross(a, b);
            weighted.addLocal(a.addLocal(b).mulLocal(area));
            total += area;
        }
        return weighted.mulLocal(1 / (3 * total)).addLocal(first);
    }

    private static void addTo(Digest digest, Vec2[] vertices, int count) {
        for (int i = 0; i < count; i++) {
            digest.addBits(vertices[i].x, vertices[i].y);
        }
    }

    private static List<Point> points(Vec2[] vertices, int count) {
        Point[] points = new Point[count];
        Arrays.setAll(points, i -> Point.of(vertices[i]));
        return List.of(points);
    }

    private static @Nullable Point pointIf(boolean present, Vec2 vertex) {
        return present ? Point.of(vertex) : null;
    }

    private static boolean setIfAny(Vec2 vertex, @Nullable Point point) {
        vertex.set(Objects.requireNonNullElse(point, Point.ZERO).toVec2());
        return point != null;
    }
}
