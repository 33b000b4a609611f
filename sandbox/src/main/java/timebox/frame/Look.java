package timebox.frame;

import java.util.regex.Pattern;
import timebox.io.Names;

/**
 * What a scene has chosen of an object's appearance.
 *
 * @param color "#rrggbb", or "" to let the theme choose
 * @param sprite the name of a sprite to draw in place of the shapes, or ""
 * @param layer higher ones are drawn in front; within a layer, newer objects are
 */
public record Look(String color, String label, String sprite, boolean mirrored, boolean visible, int layer) {
    public static final Look PLAIN = new Look("", "", "", false, true, 0);

    private static final Pattern COLOR = Pattern.compile("#\\p{XDigit}{6}");

    public Look {
        if (!color.isEmpty() && !COLOR.matcher(color).matches()) {
            throw new IllegalArgumentException("The colour " + Names.quote(color) + " is not of the form \"#rrggbb\".");
        }
    }

    public Look withColor(String value) {
        return new Look(value, label, sprite, mirrored, visible, layer);
    }

    public Look withLabel(String value) {
        return new Look(color, value, sprite, mirrored, visible, layer);
    }

    public Look withSprite(String value) {
        return new Look(color, label, value, mirrored, visible, layer);
    }

    public Look withMirrored(boolean value) {
        return new Look(color, label, sprite, value, visible, layer);
    }

    public Look withVisible(boolean value) {
        return new Look(color, label, sprite, mirrored, value, layer);
    }

    public Look withLayer(int value) {
        return new Look(color, label, sprite, mirrored, visible, value);
    }
}
