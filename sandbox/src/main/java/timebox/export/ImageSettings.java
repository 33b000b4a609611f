package timebox.export;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;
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
        int width,
        int height,
        Style style,
        @Nullable Viewport view,
        Annotations annotations,
        Consumer<String> notices) {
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
        return new ImageSettings(
                width, height, Style.standard(dark).scaled(scale), null, Annotations.NONE, notice -> {});
    }

    /** Returns these settings, changed to show what a view shows. */
    public ImageSettings showing(Viewport shown) {
        return new ImageSettings(width, height, style, shown, annotations, notices);
    }

    public ImageSettings telling(Consumer<String> listener) {
        return new ImageSettings(width, height, style, view, annotations, listener);
    }

    /** Returns these settings, changed to show these annotations. */
    public ImageSettings with(Annotations shown) {
        return new ImageSettings(width, height, style, view, shown, notices);
    }
}
