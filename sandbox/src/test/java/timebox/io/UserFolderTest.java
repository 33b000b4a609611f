package timebox.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UserFolderTest {
    @Test
    void userFolderIsThePlatformsUsualOne() {
        Path home = Path.of("home");
        assertThat(UserFolder.on("Windows 11", Map.of("APPDATA", "roaming"), home))
                .isEqualTo(Path.of("roaming", "Timebox"));
        assertThat(UserFolder.on("Mac OS X", Map.of(), home))
                .isEqualTo(home.resolve("Library/Application Support/Timebox"));
        assertThat(UserFolder.on("Linux", Map.of("XDG_DATA_HOME", ""), home))
                .isEqualTo(home.resolve(".local/share/timebox"));
        assertThat(UserFolder.on("Linux", Map.of("TIMEBOX_HOME", "mine"), home)).isEqualTo(Path.of("mine"));
    }
}
