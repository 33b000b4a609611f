package timebox.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static timebox.catalog.TestFiles.scene;
import static timebox.catalog.TestFiles.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneWatcherTest {
    private static final String SOURCE = "import tools.Words;" + scene("demo", "Words.hello + Later.text", "");

    private final Semaphore changes = new Semaphore(0);
    private Path file;
    private SceneWatcher watcher;

    @TempDir
    Path folder;

    @BeforeEach
    void start() throws IOException {
        write(folder.resolve("tools/Words.java"), "package tools; public class Words {}");
        file = write(folder.resolve("Demo.java"), SOURCE);
        watcher = SceneWatcher.start(file, changes::release);
    }

    @AfterEach
    void stop() {
        watcher.close();
    }

    @Test
    void saveByRenameIsSeenEveryTime() throws Exception {
        for (int i = 0; i < 2; i++) {
            Files.move(write(folder.resolve("Demo.tmp"), SOURCE + "// " + i), file, StandardCopyOption.ATOMIC_MOVE);
            awaitChange();
        }
    }

    @Test
    void lessonIsSeenThoughItIsNotCode() throws Exception {
        watcher.close();
        Path lesson = write(folder.resolve("mine.md"), "## One");
        watcher = SceneWatcher.start(lesson, changes::release);

        write(lesson, "## Two");
        awaitChange();
    }

    @Test
    void changedHelperIsSeen() throws Exception {
        write(folder.resolve("tools/Words.java"), "package tools; public class Words { half typed");
        awaitChange();
    }

    @Test
    void helperThatWasMissingIsSeenWhenItComes() throws Exception {
        write(folder.resolve("Later.java"), "class Later {}");
        awaitChange();
    }

    @Test
    void unrelatedFileAndUnchangedTextAreNoChange() throws IOException {
        write(folder.resolve("Other.java"), "class Other {}");
        Files.delete(file);
        watcher.checkNow();
        Files.move(write(folder.resolve("Demo.tmp"), SOURCE), file);
        watcher.checkNow();
        assertThat(changes.availablePermits()).isZero();
    }

    @Test
    void closedWatcherIsSilent() throws IOException {
        watcher.close();
        write(file, "");
        watcher.checkNow();
        assertThat(changes.availablePermits()).isZero();
    }

    private void awaitChange() throws InterruptedException {
        assertThat(changes.tryAcquire(60, TimeUnit.SECONDS)).isTrue();
    }
}
