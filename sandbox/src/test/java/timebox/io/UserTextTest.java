package timebox.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UserTextTest {
    private static final String PROSE = "The gardener is in the middle of the chase and the state is restored.\n";
    private static final String SCRIPT = "# The gardener\npress Steal apple\nplay 120\nsave\nload\n";

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void unicodeIsReadExactlyAndWithNoNotice(String encoding) throws IOException {
        for (String text : List.of(SCRIPT, SCRIPT + "# 园丁 😀", PROSE.repeat(20) + "Café")) {
            for (String mark : List.of("", "\ufeff")) {
                assertThat(UserText.decode("a.txt", (mark + text).getBytes(encoding)))
                        .isEqualTo(new UserText(text, Optional.empty()));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a", "save", "Demo\r\n"})
    void shortPlainTextNeedsNoNotice(String text) {
        assertThat(UserText.decode("a.txt", text.getBytes(StandardCharsets.US_ASCII)))
                .isEqualTo(new UserText(text, Optional.empty()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Café €", "Größe", "øæå", "“Zoë’s” – …"})
    void windowsTextIsReadWithANoticeHoweverLateItsFirstAccentComes(String words) throws IOException {
        for (String text : List.of(SCRIPT + words, PROSE.repeat(200) + words)) {
            UserText read = UserText.decode("a.txt", text.getBytes("windows-1252"));
            assertThat(read.text()).isEqualTo(text);
            assertThat(read.notice().orElseThrow()).contains("a.txt", "windows-1252", "UTF-8");
        }
    }

    @Test
    void damagedUnicodeGetsANoticeWithItsLine() {
        byte[] bytes = ("\ufeff" + "园丁".repeat(20) + "\n?\n").getBytes(StandardCharsets.UTF_8);
        bytes[bytes.length - 2] = (byte) 0xff;
        assertThat(UserText.decode("a.txt", bytes).notice().orElseThrow()).startsWith("a.txt, line 2");
    }

    @Test
    void pictureOrOverlongFileIsRefusedByName(@TempDir Path folder) throws IOException {
        Path picture = Files.write(
                folder.resolve("a.png"),
                "\u0089PNG\r\n\u001a\n\0\0\0\rIHDR\0\0\0\0".getBytes(StandardCharsets.ISO_8859_1));
        assertThatThrownBy(() -> UserText.read(picture, 1 << 20)).hasMessageContainingAll("a.png", "not plain text");
        Path large = Files.write(folder.resolve("large.txt"), new byte[(1 << 20) + 1]);
        assertThatThrownBy(() -> UserText.read(large, 1 << 20)).hasMessageContainingAll("large.txt", "1 MiB");
    }
}
