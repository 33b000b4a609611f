package timebox.json;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import timebox.io.BadInputException;
import timebox.io.TextFiles;

/**
 * Turns the bytes of a JSON document into text. Jackson tells UTF-8, UTF-16 and UTF-32 apart, with or without a byte
 * order mark. Any other encoding is refused, because a wrong guess would change the data without a word.
 */
public final class JsonBytes {
    private JsonBytes() {}

    /** Reads a file of at most this many bytes, or refuses it by name. */
    public static String read(Path file, int maxBytes) {
        byte[] bytes = TextFiles.readBytes(file, maxBytes);
        try {
            return decode(bytes);
        } catch (BadInputException e) {
            throw e.in(TextFiles.nameOf(file));
        }
    }

    /** Returns the text, or refuses the bytes with the line and column of the first that is not valid. */
    public static String decode(byte[] bytes) {
        Charset charset = encodingOf(bytes);
        ByteBuffer in = ByteBuffer.wrap(bytes);
        try {
            String text = charset.newDecoder().decode(in).toString();
            return text.startsWith("\ufeff") ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            String before = new String(bytes, 0, in.position(), charset).replaceAll("\r\n?", "\n");
            throw BadInputException.atLine(
                    1 + (int) before.chars().filter(c -> c == '\n').count(),
                    before.length() - before.lastIndexOf('\n'),
                    "this is not " + charset.name()
                            + " text. If an editor saved it as ANSI or Windows-1252, save it as UTF-8.");
        }
    }

    private static Charset encodingOf(byte[] bytes) {
        try (IOContext context = new IOContext(
                StreamReadConstraints.defaults(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                new BufferRecycler(),
                ContentReference.unknown(),
                false)) {
            return Charset.forName(new ByteSourceJsonBootstrapper(context, bytes, 0, bytes.length)
                    .detectEncoding()
                    .getJavaName());
        } catch (IOException unknownByteOrder) {
            throw BadInputException.atLine(1, 1, "this is not text. A JSON file is plain text in UTF-8.");
        }
    }
}
