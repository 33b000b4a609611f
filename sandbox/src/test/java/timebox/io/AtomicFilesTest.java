package timebox.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
    private final AtomicInteger pauses = new AtomicInteger();

    @Test
    void fileThatIsBrieflyInUseIsStillReplaced() throws IOException {
        AtomicFiles.retryWhileInUse(() -> refuseUntil(3), pauses::incrementAndGet);
        assertThat(pauses).hasValue(3);
    }

    @Test
    void fileThatStaysInUseIsRefusedWithThatCause() {
        assertThatThrownBy(() -> AtomicFiles.retryWhileInUse(() -> refuseUntil(1000), pauses::incrementAndGet))
                .hasMessageContaining("another program");
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void fileThatIsOpenOnWindowsIsRefusedBeforeAnyWorkAndLeftWhole(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("marks.csv"), "old");
        try (InputStream held = new FileInputStream(file.toFile())) {
            assertThatThrownBy(() -> AtomicFiles.requireWritable(file)).hasMessageContaining("has it open");
            assertThatThrownBy(() -> AtomicFiles.write(file, out -> out.write('x')))
                    .hasMessageContaining("has it open");
            assertThat(held).hasContent("old");
        }
        AtomicFiles.requireWritable(file);
    }

    private void refuseUntil(int enough) throws IOException {
        if (pauses.get() < enough) {
            throw new AccessDeniedException("save.json");
        }
    }
}
