package timebox.paint;

import java.awt.Font;

/**
 * The theme, and the sizes of text and lines, which do not change with the zoom.
 *
 * @param font for labels; other text is sized from it
 * @param line the width of a thin line, in pixels
 */
public record Style(boolean dark, Font font, float line) {
    /** Returns the style for an image about 720 pixels high. */
    public static Style standard(boolean dark) {
        return new Style(dark, Fonts.text(15), 1);
    }

    /** Returns this style with lines and text enlarged by the same factor. */
    public Style scaled(double factor) {
        return scaled(factor, factor);
    }

    /** Returns this style with thick lines and large text, for a projector. */
    public Style forPresentation() {
        return scaled(1.8, 1.35);
    }

    /** Returns this style, made a little smaller if its text would crowd an image of this size. */
    public Style within(int width, int height) {
        double room = Math.min(width / 27.0, height / 14.0) / font.getSize2D();
        return scaled(Math.max(0.65, Math.min(1, room)));
    }

    private Style scaled(double lines, double text) {
        return new Style(dark, font.deriveFont((float) (font.getSize2D() * text)), (float) (line * lines));
    }

    ThemeColors colors() {
        return dark ? ThemeColors.DARK : ThemeColors.LIGHT;
    }
}
