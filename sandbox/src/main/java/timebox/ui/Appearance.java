package timebox.ui;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.Map;
import javax.swing.ToolTipManager;
import javax.swing.UIManager;
import timebox.paint.Fonts;
import timebox.session.Preferences;
import timebox.ui.kit.Ui;

/** The theme, the size of the text, presentation mode, and whether the scene's controls show. All are remembered. */
final class Appearance {
    private static final int USUAL_SIZE = 13; // points; the next two are added to it
    private static final int SMALLEST = -3;
    private static final int LARGEST = 14;

    // In presentation mode the text grows with the screen, so that it is as large on any projector.
    private static final double LINES_ON_A_SCREEN = 38.4;
    private static final double COLUMNS_ON_A_SCREEN = 51.2;

    private final Preferences preferences;
    private Runnable changed = () -> {};
    private int presentingSize = 20;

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

    boolean hidesControls() {
        return preferences.flag("controlsHidden");
    }

    void toggleControls() {
        preferences.put("controlsHidden", !hidesControls());
        changed.run();
    }

    void setWindowSize(Dimension window) {
        int size = (int) Math.max(
                USUAL_SIZE,
                Math.round(Math.min(window.height / LINES_ON_A_SCREEN, window.width / COLUMNS_ON_A_SCREEN)));
        if (size != presentingSize && isPresenting()) {
            presentingSize = size;
            apply();
        }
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
        int size = isPresenting() ? presentingSize : Math.round(USUAL_SIZE * UIScale.getUserScaleFactor());
        UIManager.put(Ui.PRESENTING, isPresenting());
        UIManager.put("defaultFont", Fonts.text(size + extraPoints()));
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
