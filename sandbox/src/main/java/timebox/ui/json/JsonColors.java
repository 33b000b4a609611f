package timebox.ui.json;

import com.formdev.flatlaf.FlatLaf;
import java.awt.Color;
import java.util.Arrays;

/** The panel's colours in one theme. */
record JsonColors(
        Color paper,
        Color text,
        Color muted,
        Color key,
        Color string,
        Color number,
        Color changed,
        Color differs,
        Color revealed,
        Color error) {
    private static final JsonColors LIGHT =
            of(0xffffff, 0x1f2630, 0x667080, 0x1f2630, 0x00694d, 0x0b57d0, 0xc77c00, 0x7a3fb0, 0x0b57d0, 0xb3261e);
    private static final JsonColors DARK =
            of(0x22262d, 0xd5dae2, 0x98a2b0, 0xeef1f5, 0x6fdcb8, 0x8cc8ff, 0xf0b43c, 0xd9b3ff, 0x6fb1ff, 0xff9c8f);

    static JsonColors current() {
        return FlatLaf.isLafDark() ? DARK : LIGHT;
    }

    /** Returns a colour transparent enough to read text through. */
    static Color translucent(Color color) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), 38);
    }

    private static JsonColors of(int... rgb) {
        Color[] c = Arrays.stream(rgb).mapToObj(Color::new).toArray(Color[]::new);
        return new JsonColors(c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7], c[8], c[9]);
    }
}
