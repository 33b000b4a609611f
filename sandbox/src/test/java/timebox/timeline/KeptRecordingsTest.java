package timebox.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.engine.Input;
import timebox.testing.OtherProcess;
import timebox.testing.Workshop;
import timebox.timeline.format.KeptRecordings;
import timebox.timeline.format.KeptTree;
import timebox.timeline.format.RecordingReader;
import timebox.timeline.history.TakeTree;

/** The folder of recordings that Timebox keeps by itself. */
class KeptRecordingsTest {
    private static final long ROOMY = 1 << 30;

    @TempDir
    private Path folder;

    private static List<Path> files(KeptRecordings kept) {
        return kept.list().stream().map(KeptRecordings.Kept::file).toList();
    }

    /** Keeps a tree in a new file, and dates that. */
    private static Path keep(KeptRecordings kept, TakeTree tree, long millis) throws IOException {
        List<Path> before = files(kept);
        KeptTree file = kept.newTree();
        file.set(tree);
        file.close();
        Path added = files(kept).stream()
                .filter(path -> !before.contains(path))
                .findFirst()
                .orElseThrow();
        return Files.setLastModifiedTime(added, FileTime.fromMillis(millis));
    }

    @Test
    void fileOnlyGrowsAndCutAtAnyByteOpensAtTheLastWholeWrite() throws IOException {
        KeptRecordings kept = new KeptRecordings(folder.resolve("kept"), ROOMY);
        KeptTree file = kept.newTree();
        TakePlayer player = Players.recording(Workshop::new, Workshop.ORIGIN);
        TakeTree tree = Trees.of(player);
        List<byte[]> writes = new ArrayList<>();
        for (int write = 0; write < 3; write++) {
            player.send(new Input.Press("Refit"));
            Players.play(player, 80);
            tree = Trees.grown(tree, player);
            file.set(tree);
            file.writeWhileRunning();
            writes.add(Files.readAllBytes(files(kept).get(0)));
        }
        file.close();
        byte[] whole = Files.readAllBytes(files(kept).get(0));
        Trees.assertSame(RecordingReader.readTree(files(kept).get(0), Progress.NONE), tree);

        long[] lastTicks = {80, 143, 215};
        Path cut = folder.resolve("cut.timebox");
        for (int write = 0; write < 3; write++) {
            int size = writes.get(write).length;
            assertThat(Arrays.copyOf(whole, size)).isEqualTo(writes.get(write));
            int next = write < 2 ? writes.get(write + 1).length : size + 200;
            for (int length = size; length < next; length += length > next - 40 || length < size + 40 ? 3 : 311) {
                Files.write(cut, Arrays.copyOf(whole, length));
                assertThat(RecordingReader.read(cut, Progress.NONE).lastTick()).isEqualTo(lastTicks[write]);
            }
        }
    }

    @Test
    void oldestFilesGoFirstAndOtherFilesAreLeftAlone() throws IOException {
        TakeTree tree = Trees.workshop();
        long size = Files.size(keep(new KeptRecordings(folder, ROOMY), tree, 1000));
        KeptRecordings kept = new KeptRecordings(folder, size * 5 / 2);
        Path users = Files.write(folder.resolve("lecture.timebox"), new byte[(int) size * 3]);
        Path second = keep(kept, tree, 2000);
        Path third = keep(kept, tree, 3000);

        assertThat(files(kept)).containsExactly(third, second);
        assertThat(users).exists();
        Path tooLarge = keep(new KeptRecordings(folder, 1), tree, 4000);
        assertThat(files(kept)).containsExactly(tooLarge);
    }

    @Test
    void framesThatTheMemoryBudgetDroppedDoNotFillTheDisk() {
        KeptRecordings kept = new KeptRecordings(folder, 100_000);
        KeptTree file = kept.newTree();
        TakePlayer player = TakePlayer.start(Workshop::new, Workshop.ORIGIN);
        player.record(60_000);
        TakeTree tree = Trees.of(player);
        List<Long> sizes = new ArrayList<>();
        for (int write = 0; write < 30; write++) {
            Players.play(player, 100);
            tree = Trees.grown(tree, player);
            file.set(tree);
            file.write();
            sizes.add(kept.list().get(0).bytes());
        }
        file.close();

        assertThat(sizes).isNotEqualTo(sizes.stream().sorted().toList()).allMatch(size -> size < 150_000);
        Trees.assertSame(RecordingReader.readTree(files(kept).get(0), Progress.NONE), tree);
    }

    @Test
    void fileThatWasDeletedWhileItGrewIsWrittenAgain() throws IOException {
        KeptRecordings kept = new KeptRecordings(folder, ROOMY);
        KeptTree file = kept.newTree();
        file.set(Trees.workshop());
        file.write();
        Files.delete(files(kept).get(0));
        file.close();

        assertThat(RecordingReader.readTree(files(kept).get(0), Progress.NONE).nodes())
                .hasSize(3);
    }

    @Test
    void anotherWindowsFileIsSparedWhileItGrowsAndResumesAfterAKill() throws IOException, InterruptedException {
        KeptRecordings kept = new KeptRecordings(folder, 1);
        Process other = OtherProcess.start(OtherWindow.class, folder);
        try {
            String hash = other.inputReader().readLine();
            Path theirs = Files.setLastModifiedTime(files(kept).get(0), FileTime.fromMillis(1000));
            Path ours = keep(kept, Trees.workshop(), 2000);
            assertThat(files(kept)).containsExactly(ours, theirs);

            other.destroyForcibly().waitFor();
            TakePlayer player = TakePlayer.open(Workshop::new, RecordingReader.read(theirs, Progress.NONE));
            player.resume(200, Progress.NONE);
            assertThat(player.run().hash()).isEqualTo(hash);
            Path newest = keep(kept, Trees.workshop(), 3000);
            assertThat(files(kept)).containsExactly(newest);
        } finally {
            other.destroyForcibly();
        }
    }

    static final class OtherWindow {
        private OtherWindow() {}

        public static void main(String[] args) throws IOException {
            TakePlayer player = Players.workshop();
            KeptTree file = new KeptRecordings(Path.of(args[0]), ROOMY).newTree();
            file.set(Trees.of(player));
            file.write();
            System.out.println(player.run().hash());
            System.in.readAllBytes(); // Waits to be killed.
            file.close();
        }
    }
}
