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
    public BufferedImage paint(Picture picture, long tick, Viewport view, Style style, Marks marks) {
        int width = Math.max(1, view.width());
        int height = Math.max(1, view.height());
        if (image.getWidth() != width || image.getHeight() != height) {
            image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        }
        sprites.use(picture.sprites());
        Surface surface = Surface.on(image, view, style);
        Lookup scene = new Lookup(picture);
        Grid grid = new Grid(surface);
        grid.paint();
        paintWorld(surface, scene, marks);
        grid.paintScaleMark();
        Captions captions = new Captions(surface);
        captions.labels(scene);
        if (marks.ghost() != null) {
            captions.absentees(new Lookup(marks.ghost()), scene);
        }
        captions.banner(picture.overlay().banner());
        captions.popups(picture.overlay().popups(), tick);
        captions.badge(marks.badge());
        surface.graphics().dispose();
        return image;
    }

    private void paintWorld(Surface surface, Lookup scene, Marks marks) {
        Bodies bodies = new Bodies(surface, sprites);
        bodies.paint(scene);
        Motion.trails(surface, scene.picture(), marks.trails());
        if (marks.ghost() != null) {
            bodies.paintGhost(new Lookup(marks.ghost()), scene);
        }
        new Joints(surface, scene).paint();
        Motion.contacts(surface, marks.contacts());
        if (marks.previous() != null) {
            Motion.velocities(surface, scene.picture(), new Lookup(marks.previous()));
        }
        if (marks.selected() != null) {
            bodies.paintSelection(scene, marks.selected());
        }
    }
}
