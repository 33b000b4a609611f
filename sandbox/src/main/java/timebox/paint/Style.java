package timebox.paint;

import java.awt.Font;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;

/**
 * The theme, and the sizes of text and lines, which do not change with the zoom.
 *
 * @param font for labels; other text is sized from it
 * @param line the width of a thin line, in pixels
 */
public record Style(boolean dark, Font font, float line, boolean scaleBar) {
    public Style(boolean dark, Font font, float line) {
        this(dark, font, line, true);
    }

    /** Returns the style for an image about 720 pixels high. */
    public static Style standard(boolean dark) {
        return new Style(dark, Fonts.text(15), 1);
    }

    /** Returns this style with lines and text enlarged by the same factor. */
    public Style scaled(double factor) {
        return scaled(factor, factor);
    }

    /** Returns this style for a projector: with thicker lines, and no scale bar over the scene. */
    public Style forPresentation() {
        return new Style(dark, font, 1.3f * line, false);
    }

    /** Returns this style, made a little smaller if its text would crowd an image of this size. */
    public Style within(int width, int height) {
        double room = Math.min(width / 27.0, height / 14.0) / font.getSize2D();
        return scaled(Math.max(0.65, Math.min(1, room)));
    }

    private Style scaled(double lines, double text) {
        return new Style(dark, font.deriveFont((float) (font.getSize2D() * text)), (float) (line * lines), scaleBar);
    }

    /** Returns a theme's colours by name, as "#rrggbb", for a web page that draws the same picture. */
    public static Map<String, String> colorsByName(boolean dark) {
        ThemeColors colors = dark ? ThemeColors.DARK : ThemeColors.LIGHT;
        Map<String, String> named = new TreeMap<>();
        Map.of(
                        "paper",
                        colors.paper(),
                        "grid",
                        colors.grid(),
                        "axis",
                        colors.axis(),
                        "ink",
                        colors.ink(),
                        "static",
                        colors.ground(),
                        "kinematic",
                        colors.kinematic(),
                        "dynamic",
                        colors.dynamic(),
                        "sensor",
                        colors.sensor(),
                        "selection",
                        colors.selection(),
                        "ghost",
                        colors.ghost())
                .forEach((name, color) -> named.put(name, "#" + HexFormat.of().toHexDigits(color, 6)));
        named.put("cross", "#" + HexFormat.of().toHexDigits(colors.contact(), 6));
        return named;
    }

    ThemeColors colors() {
        return dark ? ThemeColors.DARK : ThemeColors.LIGHT;
    }
}
