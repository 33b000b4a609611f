package timebox.paint;

import java.util.HexFormat;
import timebox.frame.Figure;

/** A theme's colours, each as 0xAARRGGBB. */
record ThemeColors(
        int paper,
        int grid,
        int axis,
        int ink,
        int ground,
        int kinematic,
        int dynamic,
        int sensor,
        int selection,
        int ghost,
        int velocity,
        int contact) {
    static final int NONE = 0;
    static final int BLACK = 0xff14171c;
    static final int WHITE = 0xffffffff;
    static final int EFFECT = 0xfff0e442;

    static final ThemeColors LIGHT = new ThemeColors(
            0xfffafbfc,
            0xffeceff3,
            0xffd8dde4,
            0xff1f2630,
            0xff98a2b0,
            0xff4fbf9f,
            0xff56b4e9,
            0xff009e73,
            0xff0b57d0,
            0xff7a3fb0,
            0xff00694d,
            0xffd55e00);
    static final ThemeColors DARK = new ThemeColors(
            0xff1c1f25,
            0xff262a32,
            0xff383e49,
            0xffeef1f5,
            0xff657083,
            0xff2fae8a,
            0xff56b4e9,
            0xff3fd0a6,
            0xffffd84d,
            0xffd9b3ff,
            0xff8ff0d0,
            0xffff8a3d);

    /** Returns the colour that the scene chose for a figure, or else the theme's colour for its kind of body. */
    int fill(Figure figure) {
        return chosen(
                figure,
                switch (figure.type()) {
                    case STATIC -> ground;
                    case KINEMATIC -> kinematic;
                    case DYNAMIC -> dynamic;
                });
    }

    /** Returns a darker shade, or a lighter one if a darker one would not show on a dark background. */
    int outline(int fill) {
        return isLight(paper) || brightness(fill) > 125 ? mix(fill, BLACK, 115) : mix(fill, WHITE, 70);
    }

    static int chosen(Figure figure, int otherwise) {
        String color = figure.look().color();
        return color.isEmpty() ? otherwise : 0xff000000 | HexFormat.fromHexDigits(color, 1, 7);
    }

    static int textOn(int background) {
        return isLight(background) ? BLACK : WHITE;
    }

    static int faded(int color, double opacity) {
        return (int) ((color >>> 24) * opacity) << 24 | (color & 0xffffff);
    }

    /** Returns an opaque colour between two, where a weight of 256 gives the second. */
    static int mix(int from, int to, int weight) {
        int redAndBlue = ((from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight) >>> 8;
        int green = ((from & 0xff00) * (256 - weight) + (to & 0xff00) * weight) >>> 8;
        return 0xff000000 | (redAndBlue & 0xff00ff) | (green & 0xff00);
    }

    private static boolean isLight(int color) {
        return brightness(color) > 135;
    }

    private static int brightness(int color) {
        return (77 * (color >> 16 & 0xff) + 150 * (color >> 8 & 0xff) + 29 * (color & 0xff)) >> 8;
    }
}
