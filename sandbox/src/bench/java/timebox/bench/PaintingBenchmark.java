package timebox.bench;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import timebox.engine.Run;
import timebox.frame.Figure;
import timebox.frame.Picture;
import timebox.paint.Highlights;
import timebox.paint.Painter;
import timebox.paint.Style;
import timebox.paint.Viewport;
import timebox.physics.state.Geometry;
import timebox.physics.state.Point;

/** Paints a second of the moving pile, frame after frame, with all of it in view. */
@State(Scope.Thread)
public class PaintingBenchmark {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;

    @Param({"200", "1000", "5000"})
    public int bodies;

    private final List<Picture> pictures = new ArrayList<>();
    private final Painter painter = new Painter(notice -> {});
    private final Style style = Style.standard(false);
    private final BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    private List<Shape> outlines;
    private List<Color> colors;
    private Viewport view;
    private int frame;

    @Setup
    public void land() {
        Run run = Workload.pile(bodies).landed();
        while (pictures.size() < 60) {
            run.step(List.of());
            pictures.add(run.frame().picture());
        }
        double width = 2 * pictures.get(0).x(0);
        view = Viewport.fitting(new Rectangle2D.Double(-1, -1, width + 2, width / 4), WIDTH, HEIGHT);
        List<Figure> figures = pictures.get(0).figures();
        outlines = figures.stream()
                .map(figure -> outline(figure.parts().get(0).geometry()))
                .toList();
        colors = figures.stream()
                .map(figure -> Color.decode(figure.look().color()))
                .toList();
    }

    @Benchmark
    public BufferedImage timebox() {
        return painter.paint(next(), frame, view, style, Highlights.NONE);
    }

    @Benchmark
    public BufferedImage fillAndOutline() {
        Picture picture = next();
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, WIDTH, HEIGHT);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setStroke(new BasicStroke((float) (1 / view.zoom())));
        AffineTransform place = new AffineTransform();
        for (int i = 0; i < outlines.size(); i++) {
            place.setTransform(view.zoom(), 0, 0, -view.zoom(), view.pixelX(picture.x(i)), view.pixelY(picture.y(i)));
            place.rotate(picture.angle(i));
            graphics.setTransform(place);
            graphics.setColor(colors.get(i));
            graphics.fill(outlines.get(i));
            graphics.setColor(Color.DARK_GRAY);
            graphics.draw(outlines.get(i));
        }
        graphics.dispose();
        return image;
    }

    private Picture next() {
        return pictures.get(frame++ % pictures.size());
    }

    private static Shape outline(Geometry geometry) {
        if (geometry instanceof Geometry.Circle ball) {
            return new Ellipse2D.Float(-ball.radius(), -ball.radius(), 2 * ball.radius(), 2 * ball.radius());
        }
        List<Point> corners = ((Geometry.Polygon) geometry).points();
        Path2D path = new Path2D.Float();
        path.moveTo(corners.get(0).x(), corners.get(0).y());
        corners.stream().skip(1).forEach(corner -> path.lineTo(corner.x(), corner.y()));
        path.closePath();
        return path;
    }
}
