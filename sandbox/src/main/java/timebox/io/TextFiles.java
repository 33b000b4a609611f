package timebox.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** Reads a text file in whichever Unicode form an editor saved it. */
public final class TextFiles {
    private TextFiles() {}

    /** Reads a file of at most this many bytes, or refuses it by name. */
    public static String read(Path file, int maxBytes) {
        try (InputStream in = Files.newInputStream(file)) {
            // A pipe or a device has no size to ask for, so the read itself is bounded too.
            byte[] bytes = Files.size(file) > maxBytes ? null : in.readNBytes(maxBytes + 1);
            if (bytes == null || bytes.length > maxBytes) {
                throw new BadInputException("it is larger than " + (maxBytes >> 20) + " MiB, which is the limit.");
            }
            return decode(bytes);
        } catch (BadInputException e) {
            throw e.in(nameOf(file));
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + file + ": " + reason(e) + ".", e);
        }
    }

    /** Decodes UTF-8, UTF-16 or UTF-32, with or without a byte order mark. Anything else is refused, not guessed. */
    public static String decode(byte[] bytes) {
        Charset charset = charsetOf(bytes);
        String text = new String(bytes, charset);
        if (text.indexOf('\ufffd') >= 0) {
            refuseIfMalformed(bytes, charset);
        }
        return text.startsWith("\ufeff") ? text.substring(1) : text;
    }

    /** Returns the last part of a path, for messages. */
    public static String nameOf(Path file) {
        return Objects.toString(file.getFileName(), file.toString());
    }

    /** Says in a few plain words why a file operation failed. */
    public static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission is denied";
        }
        String said = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
        return said == null ? e.getClass().getSimpleName() : said;
    }

    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length < 4) {
            return bytes.length == 2 && bytes[0] == (byte) 0xff ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
        }
        if (bytes[0] == 0 && bytes[1] == 0) {
            return Charset.forName("UTF-32BE");
        }
        if (bytes[2] == 0 && bytes[3] == 0) {
            return Charset.forName("UTF-32LE");
        }
        if (bytes[0] == 0 || (bytes[0] == (byte) 0xfe && bytes[1] == (byte) 0xff)) {
            return StandardCharsets.UTF_16BE;
        }
        return bytes[1] == 0 || (bytes[0] == (byte) 0xff && bytes[1] == (byte) 0xfe)
                ? StandardCharsets.UTF_16LE
                : StandardCharsets.UTF_8;
    }

    private static void refuseIfMalformed(byte[] bytes, Charset charset) {
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer scratch = CharBuffer.allocate(8192);
        CoderResult result;
        do {
            result = decoder.decode(in, scratch.clear(), true);
        } while (result.isOverflow());
        if (result.isError()) {
            String before = new String(bytes, 0, in.position(), charset);
            int line = 1 + (int) before.chars().filter(c -> c == '\n').count();
            throw BadInputException.atLine(
                    line,
                    before.length() - before.lastIndexOf('\n'),
                    "this is not " + charset.name()
                            + " text. If an editor saved it as ANSI or Windows-1252, save it as UTF-8.");
        }
    }
}
