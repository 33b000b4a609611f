package timebox.timeline.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import timebox.api.LoadOrder;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.frame.Figure;
import timebox.frame.Sprite;
import timebox.io.BadInputException;
import timebox.timeline.Chunk;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.Take;

/** Reads a {@code .timebox} file of format 1, which holds one take. */
final class FormatOneReader {
    private record Header(
            int format,
            int engine,
            String scene,
            String title,
            int sceneVersion,
            String seed,
            Map<String, String> options,
            @Nullable Load load,
            long firstTick,
            long lastTick,
            long droppedFrames,
            List<Recording.Bookmark> bookmarks,
            Map<String, Sprite> sprites) {}

    private record Load(LoadOrder order, String shuffle) {}

    /**
     * A chunk's figures.
     *
     * @param from for each, its place in the chunk before, or -1 if it is the next of those added
     */
    private record Cast(List<Integer> from, List<Figure> added) {}

    private FormatOneReader() {}

    static Recording read(ZipEntries entries, Progress progress) throws IOException {
        Header header = entries.read(RecordingFormat.HEADER, Header.class);
        Take take = take(entries, header);
        entries.setPlace(RecordingFormat.HEADER);
        if (header.firstTick() < take.origin().tick()
                || header.firstTick() > header.lastTick()
                || header.lastTick() != take.lastTick()) {
            throw new BadInputException("its first and last ticks do not match its checksums.");
        }
        List<Chunk> chunks = new ArrayList<>();
        List<Figure> cast = List.of();
        long tick = header.firstTick();
        while (tick <= header.lastTick()) {
            progress.report(tick - header.firstTick(), header.lastTick() - header.firstTick() + 1);
            Chunk chunk = chunk(entries, chunks.size(), tick, cast);
            chunks.add(chunk);
            cast = chunk.packed().cast();
            tick = chunk.lastTick() + 1;
        }
        if (tick != header.lastTick() + 1) {
            throw new BadInputException("it runs past the recording's last tick.");
        }
        Recording.About about = new Recording.About(
                header.title(),
                header.sceneVersion(),
                header.engine(),
                header.sprites(),
                List.of(),
                header.droppedFrames());
        return new Recording(about, take, chunks).withBookmarks(header.bookmarks());
    }

    private static Take take(ZipEntries entries, Header header) throws IOException {
        Load load = header.load();
        Origin origin = load == null
                ? Origin.fresh(header.scene(), header.options(), Long.parseLong(header.seed()))
                : PartReader.load(entries, "origin.json", load.order(), load.shuffle());
        List<Input.Timed> inputs = new ArrayList<>();
        PartReader.addInputs(entries, "inputs.json", inputs);
        long[] checksums = PartReader.checksums(entries.bytes("checksums.bin"));
        return new Take(origin, List.copyOf(inputs), checksums, checksums.length);
    }

    private static Chunk chunk(ZipEntries entries, int number, long firstTick, List<Figure> castBefore)
            throws IOException {
        Cast listed = entries.read(RecordingFormat.Part.CAST.entry(number), Cast.class);
        Iterator<Figure> added = listed.added().iterator();
        List<Figure> cast = new ArrayList<>();
        for (int place : listed.from()) {
            if (place < 0 ? !added.hasNext() : place >= castBefore.size()) {
                throw new BadInputException("it refers to a figure that is not there.");
            }
            cast.add(place < 0 ? added.next() : castBefore.get(place));
        }
        return PartReader.chunk(entries, number, firstTick, cast, listed.added().size());
    }
}
