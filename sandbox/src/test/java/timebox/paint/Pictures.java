package timebox.paint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jbox2d.dynamics.BodyType;
import timebox.frame.Figure;
import timebox.frame.Look;
import timebox.frame.Overlay;
import timebox.frame.Picture;
import timebox.frame.Sprite;
import timebox.physics.state.Geometry;
import timebox.physics.state.Point;

/** Builds pictures by hand. */
public final class Pictures {
    private final List<Figure> figures = new ArrayList<>();
    private final Map<String, Sprite> sprites = new HashMap<>();
    private float[] poses = new float[0];
    private Overlay overlay = Overlay.NONE;

    public static Geometry box(float width, float height) {
        float x = width / 2;
        float y = height / 2;
        return new Geometry.Polygon(List.of(new Point(-x, -y), new Point(x, -y), new Point(x, y), new Point(-x, y)));
    }

    public static Geometry ball(float radius) {
        return new Geometry.Circle(Point.ZERO, radius);
    }

    public static Figure figure(String id, BodyType type, Geometry geometry, Look look) {
        return new Figure(id, type, List.of(new Figure.Part(geometry, false)), look);
    }

    public Pictures add(String id, Geometry geometry, Look look, float x, float y) {
        return add(figure(id, BodyType.DYNAMIC, geometry, look), x, y, 0, 1);
    }

    public Pictures add(Figure figure, float x, float y, float angle, float scale) {
        figures.add(figure);
        poses = Arrays.copyOf(poses, poses.length + Picture.POSE_SIZE);
        System.arraycopy(
                new float[] {x, y, angle, scale}, 0, poses, poses.length - Picture.POSE_SIZE, Picture.POSE_SIZE);
        return this;
    }

    public Pictures sprite(String name, Sprite sprite) {
        sprites.put(name, sprite);
        return this;
    }

    public Pictures overlay(Overlay value) {
        overlay = value;
        return this;
    }

    public Pictures camera(float x, float y, float width, float height) {
        return overlay(new Overlay(List.of(), List.of(), "", new Overlay.Camera(new Point(x, y), width, height), null));
    }

    public Picture build() {
        return new Picture(List.copyOf(figures), poses, overlay, Map.copyOf(sprites));
    }
}
