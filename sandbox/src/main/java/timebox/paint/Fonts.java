package timebox.paint;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.fonts.jetbrains_mono.FlatJetBrainsMonoFont;
import com.formdev.flatlaf.util.FontUtils;
import java.awt.Font;

/**
 * The two fonts that come with Timebox. Using them makes text take the same room on every machine. A character that
 * they lack, such as a Chinese or an Arabic one, is drawn with one of the system's fonts.
 */
public final class Fonts {
    public static final String TEXT_FAMILY = FlatInterFont.FAMILY;
    public static final String CODE_FAMILY = FlatJetBrainsMonoFont.FAMILY;

    private static boolean installed;

    private Fonts() {}

    /** Makes the two families known to Java, unless that has been done. Any thread may call it. */
    public static synchronized void install() {
        if (!installed) {
            FlatInterFont.installBasic();
            FlatJetBrainsMonoFont.install();
            installed = true;
        }
    }

    /** Returns the font for ordinary text. */
    public static Font text(float size) {
        return withFallback(TEXT_FAMILY, size);
    }

    /** Returns the fixed-width font for code and JSON. */
    public static Font code(float size) {
        return withFallback(CODE_FAMILY, size);
    }

    /** Adds the system's fonts behind a family. A plain {@code new Font} would draw a box for a missing character. */
    private static Font withFallback(String family, float size) {
        install();
        // Swing replaces a font that is marked as the theme's own. Deriving one removes that mark.
        return FontUtils.getCompositeFont(family, Font.PLAIN, 1).deriveFont(size);
    }
}
