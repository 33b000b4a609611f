package timebox.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.Closeable;
import java.io.IOException;

/**
 * Steps through a JSON text one token at a time, for callers that need each one's position or only the first few. Bad
 * syntax gives an {@link IOException}. {@link JsonText#parse} gives a better message for it.
 */
public final class JsonTokens implements Closeable {
    /** What a token is. {@code WORD} is true, false or null, and {@code NONE} comes after the last token. */
    public enum Kind {
        START_OBJECT,
        START_LIST,
        END,
        KEY,
        STRING,
        INTEGER,
        DECIMAL,
        WORD,
        NONE
    }

    private final JsonParser parser;

    public JsonTokens(String text) throws IOException {
        parser = JsonText.tokens(text);
    }

    /** Moves to the next token, and returns its kind. */
    public Kind next() throws IOException {
        parser.nextToken();
        return kind();
    }

    public Kind kind() {
        JsonToken token = parser.currentToken();
        return token == null
                ? Kind.NONE
                : switch (token) {
                    case START_OBJECT -> Kind.START_OBJECT;
                    case START_ARRAY -> Kind.START_LIST;
                    case END_OBJECT, END_ARRAY -> Kind.END;
                    case FIELD_NAME -> Kind.KEY;
                    case VALUE_STRING -> Kind.STRING;
                    case VALUE_NUMBER_INT -> Kind.INTEGER;
                    case VALUE_NUMBER_FLOAT -> Kind.DECIMAL;
                    default -> Kind.WORD;
                };
    }

    /** Returns the token as it is written, or the contents of a key or a string. */
    public String text() throws IOException {
        return parser.getText();
    }

    /** Moves to the last token of the value that starts here. */
    public void skipValue() throws IOException {
        parser.skipChildren().finishToken();
    }

    /** Returns the token's line, counted from 1. */
    public int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    /** Returns the offset of the token's first character. */
    public int start() {
        return (int) parser.currentTokenLocation().getCharOffset();
    }

    /** Returns the offset just past what has been read. */
    public int end() {
        return (int) parser.currentLocation().getCharOffset();
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
