package timebox.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LauncherTest {
    @ParameterizedTest
    @CsvSource({"1.8, 8", "11, 11", "16, 16"})
    void oldJavaIsToldTheVersionNeeded(String version, String shown) {
        assertThat(Launcher.complaint(version, "/old/java"))
                .contains("Java 17 or later", "with Java " + shown + ",", "/old/java");
    }

    @ParameterizedTest
    @ValueSource(strings = {"17", "17.0.1", "25", "100"})
    void newJavaStarts(String version) {
        assertThat(Launcher.complaint(version, "/java")).isEmpty();
    }
}
