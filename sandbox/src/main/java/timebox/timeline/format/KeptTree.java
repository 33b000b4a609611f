package timebox.timeline.format;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;
import timebox.io.TextFiles;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.history.MemoryBudget;
import timebox.timeline.history.RecordedTakes;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;

/**
 * Keeps the recorded takes of one tree in a file, as they grow. A write only adds to the file's end, so it costs no more
 * than what is new, and a kill at any moment leaves the write before it whole. Any thread may use it.
 */
public final class KeptTree {
    private static final int BUFFER_BYTES = 1 << 16;

    /** How large a file may get before it is worth writing afresh, without what has been dropped from the tree. */
    private static final long SMALL_FILE = 4 << 20;

    /** The folder is brought within its budget whenever the file has grown by this share of that. */
    private static final int TRIMS_PER_BUDGET = 64;

    private record Open(FileChannel channel, TreeWriter writer) {}

    private final KeptRecordings folder;
    private volatile TakeTree latest = TakeTree.EMPTY;
    private volatile TakeTree opened = TakeTree.EMPTY;
    private RecordedTakes.@Nullable Summary written;
    private @Nullable Path file;
    private @Nullable Open open;
    private long sizeWhenRewritten;
    private long sizeWhenTrimmed;
    private boolean closed;

    KeptTree(KeptRecordings folder) {
        this.folder = folder;
    }

    /** Sets what the next write is to keep. It never waits. */
    public void set(TakeTree tree) {
        latest = tree;
    }

    /** Notes that the tree, as it is now, came from a file. It is not kept again unless it changes. */
    public void markAsOpened() {
        opened = latest;
    }

    /** Writes what has changed, or refuses with the reason why it cannot. */
    public void write() {
        write(false);
    }

    /** Like {@link #write}, but may leave out the last second of a running take, which would have to be packed twice. */
    public void writeWhileRunning() {
        write(true);
    }

    /** Writes what has changed, and completes the file. */
    public synchronized void close() {
        if (closed) {
            return;
        }
        try {
            write();
            if (open != null && file != null) {
                FileTime changed = Files.getLastModifiedTime(file);
                open.writer().finish();
                Files.setLastModifiedTime(file, changed); // The order of the list is that of the takes.
                folder.trim();
            }
        } catch (IOException e) {
            throw refusal(e);
        } finally {
            closed = true;
            closeChannel();
            if (file != null) {
                folder.release(file);
            }
        }
    }

    private synchronized void write(boolean running) {
        TakeTree now = latest;
        RecordedTakes.Summary summary = RecordedTakes.summaryOf(now);
        boolean isKept = file == null
                ? summary.equals(RecordedTakes.summaryOf(opened))
                : summary.equals(written) && Files.exists(file);
        if (closed || isKept) {
            return;
        }
        try {
            written = null;
            TakeTree recorded = RecordedTakes.of(now).orElse(null);
            if (recorded != null) {
                TakeTree tree = running && open != null ? withoutOpenChunk(recorded, open) : recorded;
                store(tree);
                written = tree.equals(recorded) ? summary : null;
            } else if (summary.takes().isEmpty()) {
                delete();
            }
        } catch (IOException e) {
            closeChannel(); // Its end may be torn, so the next write starts afresh.
            throw refusal(e);
        } catch (RuntimeException | OutOfMemoryError e) {
            closeChannel();
            throw e;
        }
    }

    private void store(TakeTree tree) throws IOException {
        if (file == null) {
            file = folder.claim(tree.current().orElseThrow().take().origin().scene());
        }
        if (open != null && Files.exists(file) && !isMostlyUnused(open.channel().size(), tree)) {
            open.writer().append(tree, Progress.NONE);
        } else {
            folder.trim(); // First, as the disk may be full.
            open = rewrite(tree, file);
            sizeWhenRewritten = open.channel().size();
            sizeWhenTrimmed = 0;
        }
        long size = open.channel().size();
        if (size - sizeWhenTrimmed > folder.budget() / TRIMS_PER_BUDGET) {
            sizeWhenTrimmed = size;
            folder.trim();
        }
    }

    private boolean isMostlyUnused(long size, TakeTree tree) {
        return size > Math.max(Math.min(SMALL_FILE, folder.budget() / 2), 2 * sizeWhenRewritten)
                && size > 2 * MemoryBudget.bytesOf(tree);
    }

    /** Writes a new file beside the old one, and renames it once it holds the tree. */
    private Open rewrite(TakeTree tree, Path target) throws IOException {
        Files.createDirectories(folder.folder());
        Path draft = target.resolveSibling(TextFiles.nameOf(target) + KeptRecordings.DRAFT_ENDING);
        FileChannel channel = FileChannel.open(
                draft, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.WRITE);
        try {
            KeptRecordings.lock(channel);
            TreeWriter writer =
                    new TreeWriter(new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER_BYTES), true);
            writer.append(tree, Progress.NONE);
            channel.force(false);
            closeChannel();
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            return new Open(channel, writer);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            channel.close();
            Files.deleteIfExists(draft);
            throw e;
        }
    }

    /** Deletes the file, as the user has deleted every take that it held. */
    private void delete() throws IOException {
        closeChannel();
        if (file != null) {
            Files.deleteIfExists(file);
            folder.release(file);
            file = null;
        }
    }

    private void closeChannel() {
        Open closing = open;
        open = null;
        try {
            if (closing != null) {
                closing.channel().close();
            }
        } catch (IOException e) {
            throw refusal(e);
        }
    }

    private BadInputException refusal(IOException e) {
        return new BadInputException("Cannot write to " + folder.folder() + ": " + TextFiles.reason(e) + ".", e);
    }

    /** Cuts the newest take at its last whole chunk, unless that would add nothing to the file or lose a mark. */
    private static TakeTree withoutOpenChunk(TakeTree tree, Open open) {
        TakeNode newest = tree.current().orElseThrow();
        Recording frames = newest.recording().orElseThrow();
        long tick = frames.chunks().get(frames.chunks().size() - 1).firstTick() - 1;
        boolean cuts = frames.has(tick)
                && newest.id().equals(tree.newest())
                && tick > Math.max(newest.forkTick(), open.writer().lastTickOf(newest.id()))
                && tree.marks().stream().noneMatch(mark -> mark.take().equals(newest.id()) && mark.tick() > tick);
        if (!cuts) {
            return tree;
        }
        Recording whole = frames.withoutLastChunk();
        return tree.update(newest.id(), node -> node.withTake(whole.take()).withFrames(whole));
    }
}
