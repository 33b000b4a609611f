package timebox.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import timebox.engine.Run;
import timebox.io.AtomicFiles;
import timebox.io.BadInputException;
import timebox.testing.Note;
import timebox.testing.OtherProcess;
import timebox.testing.Runs;
import timebox.testing.TestScene;

class SaveFilesTest {
    @TempDir
    private Path folder;

    private static Save saveAt(int tick, String note) {
        Run run = new TestScene(stage -> new Note(stage, "note", note)).start();
        Runs.play(run, tick);
        return run.save();
    }

    @Test
    void writeThatFailsHalfWayLeavesTheEarlierFileAndNoLitter() throws IOException {
        Path file = Files.writeString(folder.resolve("slot.json"), "earlier");
        assertThatThrownBy(() -> AtomicFiles.writeWithBackup(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("slot.json", "No space left", "unchanged");

        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("slot.json");
    }

    @Test
    void oneBackupIsKept() {
        Path file = folder.resolve("slot.json");
        IntStream.rangeClosed(1, 3).forEach(tick -> SaveWriter.write(saveAt(tick, ""), file));

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("slot.json", "slot.json.bak");
        assertThat(SaveDocument.read(folder.resolve("slot.json.bak")).save().tick())
                .isEqualTo(2);
    }

    /** Whatever this process reads while the other one writes is what a kill at that moment would have left. */
    @Test
    void killAtAnyMomentOfASaveLeavesAWholeFile() throws Exception {
        Path file = folder.resolve("slot.json");
        for (int kill = 0; kill < 2; kill++) {
            Process process = OtherProcess.start(SaveWithoutEnd.class, file);
            try {
                assertThat(process.inputReader().readLine()).isEqualTo("saving");
                long last = -1;
                for (int changes = 0; changes < 8 && process.isAlive(); ) {
                    long tick = SaveDocument.read(file).save().tick();
                    changes += tick == last ? 0 : 1;
                    last = tick;
                }
                assertThat(process.isAlive()).isTrue();
            } finally {
                process.destroyForcibly().waitFor();
            }
            assertThat(SaveDocument.read(file).save().tick()).isBetween(1L, 2L);
            assertThat(SaveDocument.read(folder.resolve("slot.json.bak")).save().tick())
                    .isBetween(1L, 2L);
        }
    }

    static final class SaveWithoutEnd {
        private SaveWithoutEnd() {}

        public static void main(String[] args) {
            List<Save> saves = List.of(saveAt(1, "a".repeat(300_000)), saveAt(2, "b".repeat(200_000)));
            for (long i = 0; i < 100_000; i++) {
                SaveWriter.write(saves.get((int) (i % 2)), Path.of(args[0]));
                if (i == 1) {
                    System.out.println("saving");
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x", "..\\x", "/x", "CON", "nul.txt", "a:b", "a*?\"<>|", "dot.", "100%", "a+b c", "é😀"})
    void slotOfAnyNameStaysInsideItsFolderOnWindowsToo(String name) {
        Slots slots = new Slots(folder.resolve("saves"));
        slots.write(name, saveAt(3, ""));

        assertThat(folder.toFile().list()).containsExactly("saves");
        assertThat(folder.resolve("saves").toFile().list())
                .singleElement()
                .asString()
                .matches("slot-[\\w%+.-]+\\.json");
        assertThat(slots.list())
                .extracting(Slots.Slot::name, Slots.Slot::scene, Slots.Slot::tick)
                .containsExactly(tuple(name, "test", 3L));
    }

    @Test
    void slotWithNoNameOrAnEndlessOneIsRefused() {
        assertThatThrownBy(() -> new Slots(folder).fileOf(" ")).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> new Slots(folder).fileOf("x".repeat(300))).isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"scene\": ", "[1]", "\u0000\u0001"})
    void damagedSlotIsStillListedBesideTheOthers(String text) throws IOException {
        Slots slots = new Slots(folder);
        slots.write("good", saveAt(3, ""));
        Files.writeString(slots.fileOf("bad"), text);
        assertThat(slots.list())
                .extracting(Slots.Slot::name, Slots.Slot::scene)
                .containsExactlyInAnyOrder(tuple("good", "test"), tuple("bad", ""));
    }
}
