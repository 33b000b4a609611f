package timebox.io;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * Handles file names such as Zoë on a server with no locale set. There Java's paths allow only ASCII, so these methods
 * go through a URI, which has no such limit.
 */
public final class FileNames {
    private FileNames() {}

    public static String of(Path path) {
        String name = TextFiles.nameOf(path);
        return name.contains("\ufffd")
                ? path.toUri().getPath().replaceFirst("/$", "").replaceFirst(".*/", "")
                : name;
    }

    public static Path resolve(Path folder, String name) {
        try {
            return folder.resolve(name);
        } catch (InvalidPathException notInThisLocale) {
            String escaped = URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20");
            return Path.of(URI.create(folder.toUri().toString().replaceFirst("/$", "") + "/" + escaped));
        }
    }
}
