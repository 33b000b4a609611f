package timebox.lesson;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLConnection;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Set;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.io.TextFiles;

/** Finds a lesson's images. A lesson may come from anyone, so it gets no other file and nothing from the network. */
final class Images {
    private static final int MOST_BYTES = 10 << 20;
    private static final Set<String> TYPES = Set.of("image/png", "image/jpeg", "image/gif");

    private Images() {}

    /** Returns the image that an address leads to, or refuses one that is not beside or below the lesson. */
    static Path find(Path folder, String address) {
        String image = "The image " + Names.quote(address);
        BadInputException elsewhere =
                new BadInputException(image + " is not shown. Put it in the lesson's folder, or in one below that.");
        try {
            String name = URLDecoder.decode(
                    address.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), StandardCharsets.UTF_8);
            Path home = folder.toRealPath();
            if (name.contains(":") || !home.resolve(name).normalize().startsWith(home)) {
                throw elsewhere;
            }
            Path file = home.resolve(name).toRealPath();
            if (!file.startsWith(home)) { // A symbolic link leads out.
                throw elsewhere;
            }
            typeOf(file, TextFiles.readBytes(file, MOST_BYTES));
            return file;
        } catch (IOException e) {
            throw new BadInputException(image + " cannot be read: " + TextFiles.reason(e) + ".", e);
        } catch (InvalidPathException e) {
            throw new BadInputException(image + " is no file's name.", e);
        }
    }

    /** Returns an address that holds the image itself, for a page that needs no other file. */
    static String dataAddress(Path file) {
        byte[] bytes = TextFiles.readBytes(file, MOST_BYTES);
        return "data:" + typeOf(file, bytes) + ";base64," + Base64.getEncoder().encodeToString(bytes);
    }

    private static String typeOf(Path file, byte[] bytes) {
        try {
            String type = URLConnection.guessContentTypeFromStream(new ByteArrayInputStream(bytes));
            if (type == null || !TYPES.contains(type)) {
                throw new BadInputException(
                        TextFiles.nameOf(file) + " is not shown. Save it as a PNG, a JPEG or a GIF.");
            }
            return type;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
