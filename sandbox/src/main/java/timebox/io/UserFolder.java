package timebox.io;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The platform's usual folder for a user's data. The environment variable {@code TIMEBOX_HOME} overrides it. */
public final class UserFolder {
    private UserFolder() {}

    public static Path get() {
        return on(System.getProperty("os.name"), System.getenv(), Path.of(System.getProperty("user.home")));
    }

    static Path on(String system, Map<String, String> environment, Path home) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
        return variable.apply("TIMEBOX_HOME").orElseGet(() -> {
            if (system.startsWith("Windows")) {
                return variable.apply("APPDATA")
                        .orElse(home.resolve("AppData/Roaming"))
                        .resolve("Timebox");
            }
            if (system.startsWith("Mac")) {
                return home.resolve("Library/Application Support/Timebox");
            }
            return variable.apply("XDG_DATA_HOME")
                    .orElse(home.resolve(".local/share"))
                    .resolve("timebox");
        });
    }
}
