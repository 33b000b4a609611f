package timebox.ui.code;

import com.formdev.flatlaf.FlatLaf;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import javax.swing.UIManager;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.SyntaxConstants;
import org.fife.ui.rsyntaxtextarea.Theme;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import timebox.paint.Fonts;
import timebox.ui.kit.Ui;

/** How Java is shown, in every panel that shows it. */
public final class CodeStyle {
    private CodeStyle() {}

    /** Makes an area a listing that cannot be edited, in the window's present theme and text size. */
    public static void apply(RSyntaxTextArea area) {
        area.setSyntaxEditingStyle(SyntaxConstants.SYNTAX_STYLE_JAVA);
        area.setEditable(false);
        try (InputStream theme =
                Theme.class.getResourceAsStream("themes/" + (FlatLaf.isLafDark() ? "dark" : "idea") + ".xml")) {
            Theme.load(theme, Fonts.code(UIManager.getFont("Label.font").getSize() - 1))
                    .apply(area);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        area.setHighlightCurrentLine(false);
        area.setBracketMatchingEnabled(false);
        area.setBackground(Ui.codeBackground());
        // Comments often hold the lesson, so they must be easy to read.
        for (int comment :
                List.of(TokenTypes.COMMENT_EOL, TokenTypes.COMMENT_MULTILINE, TokenTypes.COMMENT_DOCUMENTATION)) {
            area.getSyntaxScheme().getStyle(comment).foreground = Ui.muted();
        }
    }

    /** Halves a line's indent, since no panel is as wide as an editor. */
    public static String narrowed(String line) {
        return line.substring((line.length() - line.stripLeading().length()) / 2);
    }
}
