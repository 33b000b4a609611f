package timebox.paint;

import java.awt.geom.Point2D;
import java.util.List;
import timebox.frame.Figure;
import timebox.frame.Picture;
import timebox.physics.state.Point;

/** Draws trails, velocity arrows and contact points. */
final class MotionPainter {
    /** A velocity arrow ends where its body would be this many ticks later. */
    private static final int ARROW_TICKS = 15;

    private MotionPainter() {}

    static void trails(Surface surface, Picture now, List<Picture> earlier) {
        List<FigureIndex> past = earlier.stream().map(FigureIndex::new).toList();
        Viewport view = surface.view();
        for (int index = 0; index < now.figures().size() && !past.isEmpty(); index++) {
            Figure figure = now.figures().get(index);
            int color = ThemeColors.mix(
                    surface.colors().fill(figure), surface.colors().ink(), 50);
            double x = view.pixelX(now.x(index));
            double y = view.pixelY(now.y(index));
            int there = index;
            for (int age = past.size() - 1; age >= 0 && figure.look().visible(); age--) {
                there = past.get(age).indexOf(figure.id(), there);
                if (there < 0) {
                    break;
                }
                double thenX = view.pixelX(earlier.get(age).x(there));
                double thenY = view.pixelY(earlier.get(age).y(there));
                if (Point2D.distance(x, y, thenX, thenY) > 2) {
                    surface.raster()
                            .line(
                                    x,
                                    y,
                                    thenX,
                                    thenY,
                                    surface.lines(2.5),
                                    ThemeColors.faded(color, 0.1 + 0.7 * (age + 1) / past.size()));
                    x = thenX;
                    y = thenY;
                }
            }
        }
    }

    static void velocities(Surface surface, Picture now, FigureIndex previous) {
        Viewport view = surface.view();
        for (int index = 0; index < now.figures().size(); index++) {
            Figure figure = now.figures().get(index);
            int before = figure.look().visible() ? previous.indexOf(figure.id(), index) : -1;
            if (before >= 0) {
                double dx = (now.x(index) - previous.picture().x(before)) * view.zoom() * ARROW_TICKS;
                double dy = (previous.picture().y(before) - now.y(index)) * view.zoom() * ARROW_TICKS;
                arrow(surface, view.pixelX(now.x(index)), view.pixelY(now.y(index)), dx, dy);
            }
        }
    }

    static void contacts(Surface surface, List<Point> contacts) {
        double radius = Math.max(
                surface.lines(2.5), Math.min(surface.lines(5), surface.view().zoom() * 0.15));
        for (Point contact : contacts) {
            Point2D at = surface.pixel(contact);
            surface.raster()
                    .disc(
                            at.getX(),
                            at.getY(),
                            radius,
                            surface.colors().contact(),
                            surface.colors().paper(),
                            radius / 4);
        }
    }

    private static void arrow(Surface surface, double x, double y, double dx, double dy) {
        double length = Math.sqrt(dx * dx + dy * dy);
        if (length > surface.lines(4)) {
            double head = Math.min(0.6, surface.lines(9) / length);
            double neckX = x + dx * (1 - head);
            double neckY = y + dy * (1 - head);
            double wingX = dy * head / 2;
            double wingY = -dx * head / 2;
            int color = surface.colors().velocity();
            surface.raster().line(x, y, neckX, neckY, surface.lines(2), color);
            surface.raster()
                    .polygon(
                            new double[] {x + dx, y + dy, neckX + wingX, neckY + wingY, neckX - wingX, neckY - wingY},
                            3,
                            color,
                            color,
                            0);
        }
    }
}
