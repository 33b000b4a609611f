package timebox.grading;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import timebox.io.TextFiles;

/** Keeps a name such as Zoë on a server with no locale set, where Java takes file names for ASCII but a URI does not. */
final class FileNames {
    private FileNames() {}

    static String of(Path path) {
        String name = TextFiles.nameOf(path);
        return name.contains("\ufffd")
                ? path.toUri().getPath().replaceFirst("/$", "").replaceFirst(".*/", "")
                : name;
    }

    static Path resolve(Path folder, String name) {
        try {
            return folder.resolve(name);
        } catch (InvalidPathException notInThisLocale) {
            String escaped = URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20");
            return Path.of(URI.create(folder.toUri().toString().replaceFirst("/$", "") + "/" + escaped));
        }
    }
}
