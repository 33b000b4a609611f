package timebox.paint;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;

/**
 * Turns a sprite's image into its ghost: an empty outline, with hatching inside. It keeps none of the sprite's colours,
 * since a faded copy looks like the real thing on a projector. The outline has a border in a second colour (its
 * casing), so that it also shows on a scene's own background.
 *
 * @param width of the line, in pixels
 */
record GhostOutline(int color, int casing, int width) {
    private static final int DIRECTIONS = 12;

    /** Returns how many pixels the outline adds on each side. */
    int margin() {
        return width + (width + 1) / 2;
    }

    BufferedImage around(BufferedImage sprite) {
        int margin = margin();
        BufferedImage ghost = new BufferedImage(
                sprite.getWidth() + 2 * margin, sprite.getHeight() + 2 * margin, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = ghost.createGraphics();
        graphics.translate(margin, margin);
        BufferedImage line = silhouette(sprite, color);
        spread(graphics, silhouette(sprite, casing), margin);
        spread(graphics, line, width);
        graphics.setComposite(AlphaComposite.DstOut);
        graphics.drawImage(line, 0, 0, null);
        graphics.setComposite(AlphaComposite.SrcOver.derive(0.45f));
        graphics.drawImage(hatched(line), 0, 0, null);
        graphics.dispose();
        return ghost;
    }

    /** Clears all of an image but thin diagonal stripes, and returns it. */
    private BufferedImage hatched(BufferedImage image) {
        int across = image.getWidth();
        int[] pixels = image.getRGB(0, 0, across, image.getHeight(), null, 0, across);
        Arrays.setAll(pixels, i -> (i / across + i % across) % (5 * width) < width ? pixels[i] : 0);
        image.setRGB(0, 0, across, image.getHeight(), pixels, 0, across);
        return image;
    }

    private static void spread(Graphics2D graphics, BufferedImage image, int reach) {
        for (int i = 0; i < DIRECTIONS; i++) {
            double angle = 2 * Math.PI * i / DIRECTIONS;
            graphics.drawImage(
                    image, (int) Math.round(reach * Math.cos(angle)), (int) Math.round(reach * Math.sin(angle)), null);
        }
    }

    /** Returns the image's silhouette. Partly transparent pixels count as solid, or the outline would fill them. */
    private static BufferedImage silhouette(BufferedImage sprite, int rgb) {
        int across = sprite.getWidth();
        int[] pixels = sprite.getRGB(0, 0, across, sprite.getHeight(), null, 0, across);
        Arrays.setAll(pixels, i -> Math.min(0xff, 8 * (pixels[i] >>> 24)) << 24 | (rgb & 0xffffff));
        BufferedImage silhouette = new BufferedImage(across, sprite.getHeight(), BufferedImage.TYPE_INT_ARGB);
        silhouette.setRGB(0, 0, across, sprite.getHeight(), pixels, 0, across);
        return silhouette;
    }
}
