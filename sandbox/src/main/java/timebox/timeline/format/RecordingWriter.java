package timebox.timeline.format;

import java.nio.file.Path;
import timebox.io.AtomicFiles;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.history.TakeTree;

/** Writes a {@code .timebox} file. It replaces the file and keeps the earlier one as a backup, or leaves it as it was. */
public final class RecordingWriter {
    private RecordingWriter() {}

    /** Writes a recording as a file's only take. */
    public static void write(Recording recording, Path file, Progress progress) {
        write(TreeReader.treeOf(recording), file, progress);
    }

    /** Writes every take of a tree, whose current take must have frames. */
    public static void write(TakeTree tree, Path file, Progress progress) {
        AtomicFiles.writeWithBackup(file, out -> {
            TreeWriter writer = new TreeWriter(out, false);
            writer.append(tree, progress);
            writer.finish();
        });
    }
}
