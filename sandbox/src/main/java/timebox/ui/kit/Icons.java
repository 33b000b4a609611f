package timebox.ui.kit;

import com.formdev.flatlaf.extras.FlatSVGIcon;
import com.formdev.flatlaf.extras.FlatSVGUtils;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Image;
import java.util.Locale;
import javax.swing.Icon;

/**
 * The window's icons, each drawn in the colour of its button's text. An icon is an SVG file in the {@code icons} folder
 * beside this class: {@code STEP_BACK} is {@code step-back.svg}.
 */
public enum Icons implements Icon {
    PLAY,
    PLAY_BACK,
    PAUSE,
    STEP,
    STEP_BACK,
    NEXT_EVENT,
    PREVIOUS_EVENT,
    RECORD,
    STOP,
    REWIND,
    RESET,
    SAVE,
    LOAD,
    WALK,
    AUDIT,
    BOOKMARK,
    TAKE,
    GHOST,
    SIDE_BY_SIDE,
    SWAP,
    PLOT,
    PRESENT,
    MORE,
    CLOSE,
    ON,
    OFF;

    private static final String FOLDER = "timebox/ui/kit/icons/";
    private static final int SIZE = 16;

    @SuppressWarnings("ImmutableEnumChecker") // Never changed after the constructor.
    private final FlatSVGIcon svg;

    Icons() {
        svg = new FlatSVGIcon(FOLDER + name().toLowerCase(Locale.ROOT).replace('_', '-') + ".svg", SIZE, SIZE);
        svg.setColorFilter(new FlatSVGIcon.ColorFilter((component, drawn) -> component.getForeground()));
    }

    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        svg.paintIcon(component, graphics, x, y);
    }

    @Override
    public int getIconWidth() {
        return svg.getIconWidth();
    }

    @Override
    public int getIconHeight() {
        return svg.getIconHeight();
    }

    /** Returns the application's own icon, for the title bar and the task bar. */
    public static Image logo(int pixels) {
        return FlatSVGUtils.svg2image("/" + FOLDER + "logo.svg", pixels, pixels);
    }
}
