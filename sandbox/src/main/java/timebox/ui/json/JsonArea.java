package timebox.ui.json;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.text.BadLocationException;
import javax.swing.text.Element;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.RSyntaxUtilities;
import org.fife.ui.rsyntaxtextarea.SyntaxScheme;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rsyntaxtextarea.folding.Fold;
import org.fife.ui.rsyntaxtextarea.folding.FoldParserManager;
import org.fife.ui.rtextarea.Gutter;
import org.jspecify.annotations.Nullable;
import timebox.paint.Fonts;
import timebox.ui.kit.Ui;

/** RSyntaxTextArea in the window's theme, with its text swapped whole and marks painted over it. */
@SuppressWarnings("serial") // Never serialised.
final class JsonArea extends RSyntaxTextArea {
    static {
        FoldParserManager.get().addFoldParserMapping(EditorText.STYLE, area -> ((JsonArea) area).findFolds());
    }

    private static final int MOST_WRAPPED = 50_000; // characters

    final Folds folds = new Folds(this);
    final LineMarks marks = new LineMarks(this);

    /** The blocks of the text, until it is edited. */
    private @Nullable List<Folds.Block> blocks;

    private int holds;

    JsonArea() {
        setName("save-json");
        getAccessibleContext().setAccessibleName("Save JSON");
        setSyntaxEditingStyle(EditorText.STYLE);
        setCodeFoldingEnabled(true);
        setParserDelay(400);
        setHighlightCurrentLine(false);
        setBracketMatchingEnabled(false);
        setInsertPairedCharacters(false);
        setHyperlinksEnabled(false);
        setEditable(false);
        getCaret().setBlinkRate(0); // Blinking takes a timer, and a paused window uses no CPU.
        getCaret().setVisible(false);
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    }

    /** Shows another text. Until the present Swing event ends, moving the caret does not scroll. */
    void swap(JsonDocument document, Runnable arrange) {
        holds++;
        try {
            EditorText text = document.takeEditorText();
            blocks = document.blocks();
            getFoldManager().setFolds(new ArrayList<>());
            text.whileMeasuring(() -> {
                setLineWrap(false);
                setDocument(text);
                getPreferredSize();
            });
            wrapIfPresenting();
            arrange.run();
        } finally {
            SwingUtilities.invokeLater(() -> holds--);
        }
    }

    /** Notes that the user has edited the text, so that its folds have to be found again. */
    void edited() {
        blocks = null;
    }

    int lineAt(int offset) {
        return getDocument().getDefaultRootElement().getElementIndex(offset);
    }

    /** Returns a line, or the nearest that exists. */
    Element line(int line) {
        return getDocument().getDefaultRootElement().getElement(Math.max(0, Math.min(line, getLineCount() - 1)));
    }

    int lineAtY(int y) {
        if (getLineWrap()) {
            return lineAt(Math.max(0, viewToModel2D(new Point(0, y))));
        }
        int row = Math.max(0, y - getInsets().top) / getLineHeight();
        return Math.min(getLineCount() - 1, row + getFoldManager().getHiddenLineCountAbove(row, true));
    }

    int topOf(int line) {
        if (getLineWrap()) {
            return placeOf(line(line).getStartOffset()).y;
        }
        return getInsets().top + (line - getFoldManager().getHiddenLineCountAbove(line)) * getLineHeight();
    }

    /** Returns where a character is drawn. */
    Rectangle placeOf(int offset) {
        try {
            Rectangle2D place = modelToView2D(offset);
            return place == null ? new Rectangle() : place.getBounds();
        } catch (BadLocationException e) {
            throw new IllegalStateException("The place is in another text.", e);
        }
    }

    /** Wraps long lines in presentation mode, where nobody can scroll sideways. A large text would take too long. */
    private void wrapIfPresenting() {
        setWrapStyleWord(true);
        setLineWrap(Ui.isPresenting() && getDocument().getLength() <= MOST_WRAPPED);
    }

    void restyle() {
        wrapIfPresenting();
        JsonColors colors = JsonColors.current();
        // This font has tall lines and large letters, so it matches the labels at a smaller size.
        Font font = Fonts.code(UIManager.getFont("Label.font").getSize2D() - 1.5f);
        SyntaxScheme scheme = new SyntaxScheme(font, false);
        for (int type = 0; type < scheme.getStyleCount(); type++) {
            scheme.setStyle(type, new org.fife.ui.rsyntaxtextarea.Style(inkOf(type, colors)));
        }
        setFont(font);
        setSyntaxScheme(scheme);
        setBackground(colors.paper());
        setForeground(colors.text());
        setCaretColor(colors.text());
        setSelectionColor(new Color(FlatLaf.isLafDark() ? 0x35517a : 0xb9d6fb));
        setMargin(UIScale.scale(new Insets(1, 6, 1, 2)));
        Gutter gutter = RSyntaxUtilities.getGutter(this);
        if (gutter != null) {
            gutter.setBackground(colors.paper());
            gutter.setBorderColor(colors.paper());
            gutter.setLineNumberColor(colors.muted());
            gutter.setCurrentLineNumberColor(colors.text());
            gutter.setLineNumberFont(getFont());
            gutter.setFoldIndicatorForeground(colors.muted());
            gutter.setFoldIndicatorArmedForeground(colors.text());
        }
    }

    @Override
    public void updateUI() {
        super.updateUI();
        if (getParent() != null) {
            restyle();
        }
    }

    @Override
    public void scrollRectToVisible(Rectangle wanted) {
        if (holds == 0) {
            super.scrollRectToVisible(wanted);
        }
    }

    @Override
    protected boolean processKeyBinding(KeyStroke stroke, KeyEvent event, int condition, boolean pressed) {
        return !TextKeys.isForTheWindow(event)
                && (super.processKeyBinding(stroke, event, condition, pressed) || TextKeys.isTyping(event));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D over = (Graphics2D) graphics.create();
        marks.paint(over);
        over.dispose();
    }

    private List<Fold> findFolds() {
        // The text area also asks on a timer. New folds for the same text would lose track of what the user toggles.
        if (blocks != null && getFoldManager().getFoldCount() > 0) {
            return folds.current();
        }
        return folds.make(blocks != null ? blocks : Folds.blocks(getText()));
    }

    private static Color inkOf(int type, JsonColors colors) {
        return switch (type) {
            case TokenTypes.VARIABLE -> colors.key();
            case TokenTypes.LITERAL_STRING_DOUBLE_QUOTE -> colors.string();
            case TokenTypes.LITERAL_NUMBER_DECIMAL_INT,
                    TokenTypes.LITERAL_NUMBER_FLOAT,
                    TokenTypes.LITERAL_BOOLEAN,
                    TokenTypes.RESERVED_WORD -> colors.number();
            case TokenTypes.ERROR_IDENTIFIER, TokenTypes.ERROR_STRING_DOUBLE, TokenTypes.ERROR_NUMBER_FORMAT ->
                colors.error();
            default -> colors.muted();
        };
    }
}
