package timebox.paint;

import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import timebox.frame.Picture;

/** Paints pictures, one at a time, into an image that it keeps. One thread at a time may use it. */
public final class Painter {
    private final SpriteCache sprites;
    private BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);

    /** Makes a painter that tells, once and in the middle of painting, of each sprite that it cannot draw. */
    public Painter(Consumer<String> notices) {
        sprites = new SpriteCache(notices);
    }

    /**
     * Returns an image of the viewport's size, which the next call paints over.
     *
     * @param tick the picture's tick, which gives each effect its age
     */
    public BufferedImage paint(Picture picture, long tick, Viewport view, Style style, Highlights marks) {
        int width = Math.max(1, view.width());
        int height = Math.max(1, view.height());
        if (image.getWidth() != width || image.getHeight() != height) {
            image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        }
        sprites.use(picture.sprites());
        Surface surface = Surface.on(image, view, style);
        FigureIndex scene = new FigureIndex(picture);
        GridPainter grid = new GridPainter(surface);
        grid.paint();
        paintWorld(surface, scene, marks);
        grid.paintScaleMark();
        TextPainter captions = new TextPainter(surface);
        captions.labels(scene);
        if (marks.ghost() != null) {
            captions.absentees(new FigureIndex(marks.ghost()), scene);
        }
        captions.banner(picture.overlay().banner());
        captions.popups(picture.overlay().popups(), tick);
        captions.badge(marks.badge());
        surface.graphics().dispose();
        return image;
    }

    private void paintWorld(Surface surface, FigureIndex scene, Highlights marks) {
        BodyPainter bodies = new BodyPainter(surface, sprites);
        bodies.paint(scene);
        MotionPainter.trails(surface, scene.picture(), marks.trails());
        if (marks.ghost() != null) {
            bodies.paintGhost(new FigureIndex(marks.ghost()), scene);
        }
        new JointPainter(surface, scene).paint();
        MotionPainter.contacts(surface, marks.contacts());
        if (marks.previous() != null) {
            MotionPainter.velocities(surface, scene.picture(), new FigureIndex(marks.previous()));
        }
        if (marks.selected() != null) {
            bodies.paintSelection(scene, marks.selected());
        }
    }
}
