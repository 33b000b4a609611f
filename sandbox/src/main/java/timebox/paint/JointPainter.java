package timebox.paint;

import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import org.jbox2d.dynamics.joints.JointType;
import timebox.frame.Overlay;

/** Draws each kind of joint with its own symbol, and the line of a drag. */
final class JointPainter {
    private static final int MAX_DASHES = 400;
    private static final int SPRING_TURNS = 10;

    private final Surface surface;
    private final Raster raster;
    private final FigureIndex scene;
    private final int ink;
    private final double pin; // the radius of a joint's symbol, in pixels
    private final double thin;

    JointPainter(Surface surface, FigureIndex scene) {
        this.surface = surface;
        this.raster = surface.raster();
        this.scene = scene;
        ink = ThemeColors.mix(surface.colors().ink(), surface.colors().paper(), 40);
        pin = Math.max(
                surface.lines(2), Math.min(surface.lines(5), surface.view().zoom() * 0.13));
        thin = Math.min(surface.lines(1.8), pin / 2);
    }

    void paint() {
        Overlay overlay = scene.picture().overlay();
        for (Overlay.Link link : overlay.joints()) {
            List<Point2D> path = link.path().stream()
                    .map(this::pixel)
                    .flatMap(Optional::stream)
                    .toList();
            if (path.size() == link.path().size() && !path.isEmpty()) {
                joint(link.type(), path);
            }
        }
        Overlay.Pull drag = overlay.drag();
        if (drag != null) {
            pixel(drag.grip()).ifPresent(grip -> pull(grip, surface.pixel(drag.target())));
        }
    }

    private void joint(JointType type, List<Point2D> path) {
        Point2D first = path.get(0);
        Point2D last = path.get(path.size() - 1);
        switch (type) {
            case REVOLUTE -> ring(last, pin);
            case WELD -> square(last, pin * 0.85, 0, ink);
            case FRICTION -> square(last, 0, pin * 1.2, surface.colors().paper());
            case PRISMATIC -> {
                line(first, last, pin * 1.2, ink);
                line(first, last, pin * 1.2 - 1.5 * thin, surface.colors().paper());
                path.forEach(end -> square(end, pin, 0, surface.colors().paper()));
            }
            case WHEEL -> {
                spring(first, last);
                ring(last, pin);
            }
            case ROPE -> {
                dashes(first, last, 7);
                path.forEach(this::dot);
            }
            case GEAR -> {
                dashes(first, last, 2.5);
                path.forEach(pivot -> raster.disc(pivot.getX(), pivot.getY(), pin * 1.8, ThemeColors.NONE, ink, thin));
            }
            case PULLEY -> {
                through(path);
                path.stream().skip(1).limit(2).forEach(wheel -> ring(wheel, pin * 1.7));
                path.forEach(this::dot);
            }
            case CONSTANT_VOLUME -> {
                through(path);
                line(last, first, thin, ink);
            }
            case MOUSE -> pull(last, first);
            default -> {
                through(path);
                path.forEach(this::dot);
            }
        }
    }

    private void pull(Point2D grip, Point2D target) {
        int color = surface.colors().selection();
        line(grip, target, surface.lines(2.5), color);
        raster.disc(grip.getX(), grip.getY(), surface.lines(4), color, color, 0);
        raster.disc(
                target.getX(), target.getY(), surface.lines(7), surface.colors().paper(), color, surface.lines(2.5));
    }

    private void through(List<Point2D> path) {
        for (int i = 1; i < path.size(); i++) {
            line(path.get(i - 1), path.get(i), thin, ink);
        }
    }

    private void dashes(Point2D from, Point2D to, double dashLength) {
        int count = (int) Math.min(MAX_DASHES, Math.ceil(from.distance(to) / surface.lines(dashLength + 3)));
        for (int i = 0; i < count; i++) {
            line(
                    along(from, to, i / (double) count, 0),
                    along(from, to, (i + dashLength / (dashLength + 3)) / count, 0),
                    thin,
                    ink);
        }
    }

    private void spring(Point2D from, Point2D to) {
        Point2D previous = from;
        for (int i = 1; i <= SPRING_TURNS && from.distance(to) > pin; i++) {
            Point2D next = along(from, to, i / (double) SPRING_TURNS, i == SPRING_TURNS ? 0 : i % 2 == 0 ? pin : -pin);
            line(previous, next, thin, ink);
            previous = next;
        }
    }

    private static Point2D along(Point2D from, Point2D to, double share, double aside) {
        double dx = to.getX() - from.getX();
        double dy = to.getY() - from.getY();
        double sideways = aside / from.distance(to);
        return new Point2D.Double(from.getX() + dx * share - dy * sideways, from.getY() + dy * share + dx * sideways);
    }

    private void line(Point2D from, Point2D to, double width, int color) {
        raster.line(from.getX(), from.getY(), to.getX(), to.getY(), width, color);
    }

    private void ring(Point2D at, double radius) {
        raster.disc(at.getX(), at.getY(), radius, surface.colors().paper(), ink, thin);
    }

    private void dot(Point2D at) {
        raster.disc(at.getX(), at.getY(), pin * 0.7, ink, ink, 0);
    }

    /**
     * Draws a square or a diamond. {@code upright} is half the square's side; {@code turned} is half the diamond's
     * diagonal.
     */
    private void square(Point2D at, double upright, double turned, int fill) {
        double x = at.getX();
        double y = at.getY();
        double far = upright + turned;
        raster.polygon(
                new double[] {x + far, y + upright, x - upright, y + far, x - far, y - upright, x + upright, y - far},
                4,
                fill,
                ink,
                thin);
    }

    private Optional<Point2D> pixel(Overlay.Anchor anchor) {
        if (anchor.body().isEmpty()) {
            return Optional.of(surface.pixel(anchor.at()));
        }
        int index = scene.indexOf(anchor.body(), 0);
        if (index < 0) {
            return Optional.empty();
        }
        FigureTransform place = FigureTransform.inView(scene.picture(), index, surface.view());
        double scale = scene.picture().scale(index);
        double x = place.x() + (place.x(anchor.at()) - place.x()) / scale;
        double y = place.y() + (place.y(anchor.at()) - place.y()) / scale;
        return Double.isFinite(x + y) ? Optional.of(new Point2D.Double(x, y)) : Optional.empty();
    }
}
