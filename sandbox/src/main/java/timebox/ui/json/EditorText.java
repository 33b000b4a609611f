package timebox.ui.json;

import javax.swing.text.BadLocationException;
import javax.swing.text.Segment;
import org.fife.ui.rsyntaxtextarea.RSyntaxDocument;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rsyntaxtextarea.modes.JsonTokenMaker;

/** A text as the text area stores it. It is slow to build, so it is built on a background thread before it is shown. */
@SuppressWarnings("serial") // Never serialised.
final class EditorText extends RSyntaxDocument {
    static final String STYLE = "text/timebox-save";

    private final Tokens tokens = new Tokens();
    private final int longestLine;

    EditorText(String text) {
        super(SYNTAX_STYLE_NONE);
        longestLine = text.lines().mapToInt(String::length).max().orElse(0);
        setSyntaxStyle(tokens);
        tokens.skipShorterThan = Integer.MAX_VALUE;
        try {
            insertString(0, text, null);
        } catch (BadLocationException impossible) {
            throw new AssertionError(impossible);
        }
        tokens.skipShorterThan = 0;
    }

    @Override
    public String getSyntaxStyle() {
        return STYLE;
    }

    /**
     * Runs code that makes the text area measure this text. To find the widest line it would split and measure every
     * one, a freeze in a large save, so meanwhile all but the longest look empty to it.
     */
    void whileMeasuring(Runnable measure) {
        tokens.skipShorterThan = longestLine;
        try {
            measure.run();
        } finally {
            tokens.skipShorterThan = 0;
        }
    }

    private static final class Tokens extends JsonTokenMaker {
        private int skipShorterThan;

        @Override
        public Token getTokenList(Segment line, int initialType, int offset) {
            boolean skipped = line.count < skipShorterThan;
            if (!skipped && line.count <= LongLines.LONGEST) {
                return super.getTokenList(line, initialType, offset);
            }
            resetTokenList();
            if (!skipped) { // Only the start of the line is shown. LineMarks says how much more there is.
                addToken(
                        line,
                        line.offset,
                        line.offset + LongLines.LONGEST - 1,
                        TokenTypes.LITERAL_STRING_DOUBLE_QUOTE,
                        offset);
            }
            addNullToken();
            return firstToken;
        }
    }
}
