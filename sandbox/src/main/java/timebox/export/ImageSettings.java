package timebox.export;

import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import timebox.frame.Frame;
import timebox.io.BadInputException;
import timebox.paint.AutoFit;
import timebox.paint.Highlights;
import timebox.paint.Painter;
import timebox.paint.Style;
import timebox.paint.Viewport;

/**
 * How exported frames look.
 *
 * @param width in pixels, as is the height
 * @param view a view to fit into the image, such as the canvas's; null follows the scene's camera
 * @param notices is told of each sprite that cannot be drawn
 */
public record ImageSettings(
        int width, int height, Style style, @Nullable Viewport view, Consumer<String> notices) {
    private static final int LEAST = 16;
    private static final int MOST = 4096;

    public ImageSettings {
        if (Math.min(width, height) < LEAST || Math.max(width, height) > MOST) {
            throw new BadInputException("The size " + width + "x" + height
                    + " cannot be exported. Each side must be from " + LEAST + " to " + MOST + " pixels.");
        }
    }

    /** Returns settings that show the whole scene, with text and lines in proportion to its size. */
    public static ImageSettings of(int width, int height, boolean dark) {
        double scale = Math.max(0.75, Math.min(width / 960.0, height / 540.0));
        return new ImageSettings(width, height, Style.standard(dark).scaled(scale), null, notice -> {});
    }

    /** Returns these settings, changed to show what a view shows. */
    public ImageSettings showing(Viewport shown) {
        return new ImageSettings(width, height, style, shown, notices);
    }

    public ImageSettings telling(Consumer<String> listener) {
        return new ImageSettings(width, height, style, view, listener);
    }

    /** Returns a function that paints the frames of one export. Each image is valid until the next call. */
    Function<Frame, BufferedImage> renderer() {
        Painter painter = new Painter(notices);
        AutoFit fit = new AutoFit();
        return frame -> {
            fit.follow(frame.picture());
            Viewport fitted = view == null ? fit.viewport(width, height) : view.fittedInto(width, height);
            return painter.paint(frame.picture(), frame.tick(), fitted, style, Highlights.NONE);
        };
    }
}
