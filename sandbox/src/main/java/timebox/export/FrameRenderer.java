package timebox.export;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import timebox.frame.Frame;
import timebox.paint.AutoFit;
import timebox.paint.Cue;
import timebox.paint.Highlights;
import timebox.paint.MarginPainter;
import timebox.paint.Painter;
import timebox.paint.Viewport;

/**
 * Paints the frames of one export. Annotations get a strip below the scene, and the cue a border around it, so that
 * they cover nothing. The scene is smaller by that much in every frame, and so never jumps.
 */
final class FrameRenderer {
    private final String ghostLabel;
    private final ImageSettings settings;
    private final Annotations shown;
    private final Painter painter;
    private final AutoFit fit = new AutoFit();
    private final Rectangle scene;

    FrameRenderer(ImageSettings settings, String ghostLabel) {
        this.ghostLabel = "Ghost: " + ghostLabel;
        this.settings = settings;
        shown = settings.annotations();
        painter = new Painter(settings.notices());
        int border = shown.cue()
                ? Math.min(
                        MarginPainter.borderWidth(settings.style()), Math.min(settings.width(), settings.height()) / 8)
                : 0;
        float lines = shown.caption() ? 4.2f : 3;
        int strip = shown.equals(Annotations.NONE)
                ? 0
                : (int) Math.min(lines * settings.style().font().getSize2D(), settings.height() / 3.0);
        scene = new Rectangle(border, border, settings.width() - 2 * border, settings.height() - 2 * border - strip);
    }

    /** Returns the image of a frame, which is valid until the next call. */
    BufferedImage render(ClipFrame shot) {
        Frame frame = shot.frame();
        fit.follow(frame.picture());
        Viewport view = settings.view();
        Frame ghost = shown.ghost() ? shot.ghost() : null;
        BufferedImage picture = painter.paint(
                frame.picture(),
                frame.tick(),
                view == null ? fit.viewport(scene.width, scene.height) : view.fittedInto(scene.width, scene.height),
                settings.style(),
                Highlights.NONE.withGhost(ghost == null ? null : ghost.picture()));
        return shown.equals(Annotations.NONE) ? picture : withMargins(picture, shot);
    }

    private BufferedImage withMargins(BufferedImage picture, ClipFrame shot) {
        BufferedImage image = new BufferedImage(settings.width(), settings.height(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        MarginPainter margins = new MarginPainter(graphics, settings.style());
        margins.background(new Rectangle(image.getWidth(), image.getHeight()));
        int top = scene.height + 2 * scene.y;
        int height = image.getHeight() - top;
        int left = shown.cue() ? margins.cueLabelWidth() : 0;
        int right = shown.ghost() ? margins.ghostLabelWidth(ghostLabel) : 0;
        Cue cue = shot.cue();
        if (shown.cue() && cue != null) {
            margins.cueBorder(cue, scene);
            margins.cueLabel(cue, new Rectangle(0, top, left, height));
        }
        if (shown.ghost() && shot.ghost() != null) {
            margins.ghostLabel(ghostLabel, new Rectangle(image.getWidth() - right, top, right, height));
        }
        if (shown.caption()) {
            margins.caption(shot.caption(), new Rectangle(left, top, image.getWidth() - left - right, height));
        }
        graphics.drawImage(picture, scene.x, scene.y, null);
        graphics.dispose();
        return image;
    }
}
