package timebox.session;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Writes one-file scenes for the tests of the session and the window. */
public final class SceneFiles {
    private SceneFiles() {}

    /** Writes a scene whose id is its name in lower case, with this as the body of its {@code build}. */
    public static Path write(Path folder, String name, String build) throws IOException {
        return write(folder, name, name, build);
    }

    public static Path write(Path folder, String name, String title, String build) throws IOException {
        return Files.writeString(
                folder.resolve(name + ".java"), """
                import timebox.api.*;

                public class %s implements ScenePlugin {
                    public String id() { return "%s"; }
                    public String title() { return "%s"; }
                    public void build(Stage stage) {
                        %s
                    }
                }
                """.formatted(name, name.toLowerCase(Locale.ROOT), title, build));
    }
}
