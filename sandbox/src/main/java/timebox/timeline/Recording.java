package timebox.timeline;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Sprite;
import timebox.io.BadInputException;

/** The frames of a stretch of a take. It cannot change, and any thread may read it. */
public final class Recording {
    /**
     * What a recording says of itself, so that it can be shown without its scene.
     *
     * @param droppedFrames how many of its oldest frames went, to keep within the budget
     */
    public record About(
            String title,
            int sceneVersion,
            int engineVersion,
            Map<String, Sprite> sprites,
            List<Bookmark> bookmarks,
            long droppedFrames) {}

    public record Bookmark(String name, long tick) {}

    /** Bytes as stored, part by part. The journal includes the inspector's data; the take is the inputs and checksums. */
    public record Sizes(long poses, long figures, long journal, long keyframes, long take) {
        public long total() {
            return poses + figures + journal + keyframes + take;
        }

        Sizes plus(Sizes more) {
            return new Sizes(
                    poses + more.poses,
                    figures + more.figures,
                    journal + more.journal,
                    keyframes + more.keyframes,
                    take + more.take);
        }
    }

    private final About about;
    private final Take take;
    private final List<Chunk> chunks;

    public Recording(About about, Take take, List<Chunk> chunks) {
        this.about = about;
        this.take = take;
        this.chunks = List.copyOf(chunks);
    }

    public About about() {
        return about;
    }

    public Take take() {
        return take;
    }

    public long firstTick() {
        return chunks.get(0).firstTick();
    }

    public long lastTick() {
        return chunks.get(chunks.size() - 1).lastTick();
    }

    public boolean has(long tick) {
        return tick >= firstTick() && tick <= lastTick();
    }

    /** Returns a frame, with its poses rounded to 1/1024; or refuses a tick that was not recorded. */
    public Frame frame(long tick) {
        Chunk chunk = chunks.get(indexOfChunkAt(tick));
        return UnpackedChunks.of(chunk, about.sprites()).get((int) (tick - chunk.firstTick()));
    }

    /** Says how many frames went to keep within the memory budget, if any did. */
    public Optional<String> droppedNotice() {
        return about.droppedFrames() == 0
                ? Optional.empty()
                : Optional.of("The recording's first " + about.droppedFrames()
                        + " frames were dropped to keep within the memory budget, so it starts at tick " + firstTick()
                        + ". To keep more, record with a larger -Dtimebox.budget, in MiB.");
    }

    /** Returns whether both hold the very same frame at a tick, as a resumed take and its parent do. */
    public boolean sharesFrameWith(Recording other, long tick) {
        return chunks.get(indexOfChunkAt(tick)).equals(other.chunks.get(other.indexOfChunkAt(tick)));
    }

    /** Returns each frame's watched values, from the first frame on. No pose is unpacked for them. */
    public Stream<List<Inspection.Watched>> watches() {
        return chunks.stream().flatMap(chunk -> chunk.watches().stream());
    }

    public Lanes lanes() {
        return Lanes.join(chunks.stream().map(Chunk::lanes).toList());
    }

    /** Returns the sizes without waiting. They leave out the newest second or so, which may not be packed yet. */
    public Sizes sizesSoFar() {
        return chunks.stream().map(Chunk::sizes).reduce(new Sizes(0, 0, 0, 0, take.bytes()), Sizes::plus);
    }

    /** Packs whatever waits for it, and returns the sizes. */
    public Sizes sizes() {
        chunks.forEach(Chunk::packed);
        return sizesSoFar();
    }

    /** Returns this recording with other bookmarks, of which those outside it are left out. */
    public Recording withBookmarks(List<Bookmark> bookmarks) {
        List<Bookmark> sorted = bookmarks.stream()
                .filter(mark -> has(mark.tick()))
                .sorted(Comparator.comparingLong(Bookmark::tick))
                .toList();
        return new Recording(
                new About(
                        about.title(),
                        about.sceneVersion(),
                        about.engineVersion(),
                        about.sprites(),
                        sorted,
                        about.droppedFrames()),
                take,
                chunks);
    }

    /** Returns this recording without its oldest chunks, whose frames then count as dropped. */
    public Recording withoutFirstChunks(int count) {
        List<Chunk> rest = chunks.subList(count, chunks.size());
        long dropped = about.droppedFrames() + rest.get(0).firstTick() - firstTick();
        About shorter = new About(
                about.title(), about.sceneVersion(), about.engineVersion(), about.sprites(), List.of(), dropped);
        return new Recording(shorter, take, rest).withBookmarks(about.bookmarks());
    }

    /** Returns this recording as it was before its newest chunk. It must have more than one. */
    public Recording withoutLastChunk() {
        List<Chunk> rest = chunks.subList(0, chunks.size() - 1);
        return new Recording(about, take.until(rest.get(rest.size() - 1).lastTick()), rest)
                .withBookmarks(about.bookmarks());
    }

    public List<Chunk> chunks() {
        return chunks;
    }

    /** Returns the last chunk that begins with a keyframe at or before a tick. */
    Optional<Chunk> keyframeBefore(long tick) {
        for (int i = indexOfChunkAt(tick); i >= 0; i--) {
            if (chunks.get(i).hasKeyframe()) {
                return Optional.of(chunks.get(i));
            }
        }
        return Optional.empty();
    }

    int indexOfChunkAt(long tick) {
        if (!has(tick)) {
            throw new BadInputException("Tick " + tick + " is not in this recording, which runs from tick "
                    + firstTick() + " to " + lastTick() + ".");
        }
        int low = 0;
        int high = chunks.size() - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (chunks.get(middle).lastTick() < tick) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
