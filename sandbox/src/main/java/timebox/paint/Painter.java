package timebox.paint;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import timebox.frame.Picture;
import timebox.frame.Sprite;

/** Paints pictures, one at a time, into an image that it keeps. One thread at a time may use it. */
public final class Painter {
    private final SpriteCache sprites;
    private BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);

    /** Makes a painter. While it paints, it sends one notice for each sprite that it cannot draw. */
    public Painter(Consumer<String> notices) {
        sprites = new SpriteCache(notices);
    }

    /**
     * Returns an image of the viewport's size, which the next call paints over.
     *
     * @param tick the picture's tick, from which the age of each effect is worked out
     */
    public BufferedImage paint(Picture picture, long tick, Viewport view, Style style, Highlights highlights) {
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
        List<Integer> outlined = paintWorld(surface, scene, highlights);
        if (surface.style().scaleBar()) {
            grid.paintScaleMark();
        }
        TextPainter captions = new TextPainter(surface);
        captions.labels(scene);
        if (highlights.ghost() != null) {
            captions.ghostTags(new FigureIndex(highlights.ghost()), outlined, scene);
        }
        captions.banner(picture.overlay().banner());
        captions.hud(picture.overlay().hud());
        captions.popups(picture.overlay().popups(), tick);
        surface.graphics().dispose();
        return image;
    }

    /**
     * Returns one of a picture's sprites as the text of an SVG file for a browser's {@code img}, with its namespace and
     * its size stated. It returns nothing, and sends the usual notice, for a sprite that it cannot draw.
     */
    public Optional<String> standaloneSvg(Picture picture, Sprite sprite) {
        sprites.use(picture.sprites());
        return sprites.standaloneSvg(sprite);
    }

    /** Returns the indexes of the ghost's objects that it outlined. */
    private List<Integer> paintWorld(Surface surface, FigureIndex scene, Highlights highlights) {
        BodyPainter bodies = new BodyPainter(surface, sprites);
        bodies.paint(scene);
        MotionPainter.trails(surface, scene.picture(), highlights.trails());
        List<Integer> outlined =
                highlights.ghost() == null ? List.of() : bodies.paintGhost(new FigureIndex(highlights.ghost()), scene);
        new JointPainter(surface, scene).paint();
        MotionPainter.contacts(surface, highlights.contacts());
        if (highlights.previous() != null) {
            MotionPainter.velocities(surface, scene.picture(), new FigureIndex(highlights.previous()));
        }
        if (highlights.selected() != null) {
            bodies.paintSelection(scene, highlights.selected());
        }
        return outlined;
    }
}
