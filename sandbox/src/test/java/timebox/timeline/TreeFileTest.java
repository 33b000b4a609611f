package timebox.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.testing.Workshop;
import timebox.timeline.format.RecordingReader;
import timebox.timeline.format.RecordingWriter;
import timebox.timeline.history.MemoryBudget;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;

/** A whole take tree, in a file and within the memory budget. */
class TreeFileTest {
    @TempDir
    private Path folder;

    private Path write(TakeTree tree) {
        Path file = folder.resolve("takes.timebox");
        RecordingWriter.write(tree, file, Progress.NONE);
        return file;
    }

    @Test
    void treeComesBackWithItsNamesMarksLoadsAndRoles() {
        TakeTree tree = Trees.workshop();
        Trees.assertSame(RecordingReader.readTree(write(tree), Progress.NONE), tree);

        TakeTree pruned = tree.delete(new TakeId(2)).update(Trees.FIRST, TakeNode::withoutFrames);
        Trees.assertSame(RecordingReader.readTree(write(pruned), Progress.NONE), pruned);
    }

    @Test
    void chunksThatTakesShareAreStoredAndCountedOnce() throws IOException {
        TakePlayer player = Players.recording(Workshop::new, Workshop.ORIGIN);
        Players.play(player, 1354);
        TakeTree tree = Trees.of(player);
        tree.nodes().forEach(node -> node.frames().sizes());
        long inFile = Files.size(write(tree));
        long inMemory = MemoryBudget.bytesOf(tree);
        for (int take = 0; take < 4; take++) {
            tree = Trees.resume(tree, Trees.FIRST, 1349, 5);
        }

        assertThat(Files.size(write(tree))).isLessThan(inFile * 5 / 2);
        assertThat(MemoryBudget.bytesOf(tree)).isLessThan(inMemory * 5 / 2);
        TakeTree read = RecordingReader.readTree(write(tree), Progress.NONE);
        assertThat(read.get(read.newest()).frames().chunks().get(3))
                .isSameAs(read.get(Trees.FIRST).frames().chunks().get(3));
    }

    @Test
    void budgetDropsTheFramesOfTheOldestUnusedTakeFirstAndNeverItsInputs() {
        TakeTree tree = Trees.of(Players.workshop());
        for (int take = 0; take < 3; take++) {
            tree = Trees.resume(tree, Trees.FIRST, 10, 240);
        }
        tree = tree.withRoles(roles -> roles.showing(roles.current(), Trees.FIRST));
        tree.nodes().forEach(node -> node.frames().sizes());
        long all = MemoryBudget.bytesOf(tree);

        assertThat(MemoryBudget.fit(tree, all)).isSameAs(tree);
        assertThat(MemoryBudget.fit(tree, all - 1).nodes())
                .extracting(node -> node.frames() != null)
                .containsExactly(true, false, true, true);
        TakeTree tight = MemoryBudget.fit(tree, all * 9 / 20);
        assertThat(MemoryBudget.bytesOf(tight)).isLessThanOrEqualTo(all * 9 / 20);
        assertThat(tight.ghost().orElseThrow().frames().about().droppedFrames()).isPositive();
        assertThat(tight.current()).isEqualTo(tree.current());
        assertThat(tight.nodes()).extracting(node -> node.take().lastTick()).containsExactly(200L, 250L, 250L, 250L);
    }

    @Test
    void savedFileThatWasCutOffIsRefusedAndNotOpenedInPart() throws IOException {
        Path file = write(Trees.workshop());
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length - 30));

        assertThatThrownBy(() -> RecordingReader.read(file, Progress.NONE)).hasMessageContaining("cut off");
    }
}
