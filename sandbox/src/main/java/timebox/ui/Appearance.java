package timebox.ui;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.util.UIScale;
import java.util.Map;
import javax.swing.ToolTipManager;
import javax.swing.UIManager;
import timebox.paint.Fonts;
import timebox.session.Preferences;

/** The theme, the size of the text, and the presentation mode. All three are remembered. */
final class Appearance {
    private static final int USUAL_SIZE = 13; // points; the next three are added to it
    private static final int SMALLEST = -3;
    private static final int LARGEST = 14;
    private static final int FOR_PRESENTING = 4;

    private final Preferences preferences;
    private Runnable changed = () -> {};

    Appearance(Preferences preferences) {
        this.preferences = preferences;
    }

    void onChange(Runnable listener) {
        changed = listener;
    }

    boolean isDark() {
        return preferences.flag("dark");
    }

    boolean isPresenting() {
        return preferences.flag("presentation");
    }

    void toggle(String setting) {
        preferences.put(setting, !preferences.flag(setting));
        apply();
    }

    /** Makes the text a point larger or smaller, or resets it if {@code points} is 0. */
    void resize(int points) {
        preferences.put("text", points == 0 ? 0 : Math.max(SMALLEST, Math.min(LARGEST, extraPoints() + points)));
        apply();
    }

    void install() {
        FlatLaf.setGlobalExtraDefaults(Map.of(
                "@accentColor",
                isDark() ? "#3f9bd8" : "#0067a5",
                "[dark]Button.default.background",
                "#0067a5",
                "[dark]Button.default.foreground",
                "#fff",
                "[dark]@accentSelectionBackground",
                "#0067a5",
                "Component.focusWidth",
                "0",
                "Button.minimumWidth",
                "0",
                "TitlePane.menuBarEmbedded",
                "false",
                "SplitPane.dividerSize",
                "5",
                "ScrollBar.width",
                "9",
                "ScrollBar.thumbArc",
                "999"));
        Fonts.install();
        FlatLaf.setPreferredMonospacedFontFamily(Fonts.CODE_FAMILY);
        UIManager.put("defaultFont", null);
        FlatLaf.setup(isDark() ? new FlatDarkLaf() : new FlatLightLaf());
        // FlatLaf has now read the system's settings. The factor is above 1 where the system scales its display in a
        // way that Java does not follow by itself, as with fractional scaling on Linux.
        int size = Math.round(USUAL_SIZE * UIScale.getUserScaleFactor())
                + extraPoints()
                + (isPresenting() ? FOR_PRESENTING : 0);
        UIManager.put("defaultFont", Fonts.text(size));
        ToolTipManager.sharedInstance().setDismissDelay(20_000);
    }

    private int extraPoints() {
        return (int) preferences.number("text", 0, SMALLEST, LARGEST);
    }

    private void apply() {
        install();
        FlatLaf.updateUI();
        changed.run();
    }
}
