package timebox.timeline.format;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.frame.Figure;
import timebox.frame.Sprite;
import timebox.io.BadInputException;
import timebox.timeline.Chunk;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.Take;
import timebox.timeline.format.RecordingFormat.Part;
import timebox.timeline.format.RecordingFormat.Range;
import timebox.timeline.format.RecordingFormat.StoredFrames;
import timebox.timeline.format.RecordingFormat.StoredLoad;
import timebox.timeline.format.RecordingFormat.StoredMoment;
import timebox.timeline.format.RecordingFormat.StoredOrigin;
import timebox.timeline.format.RecordingFormat.StoredTake;
import timebox.timeline.history.Fork;
import timebox.timeline.history.Load;
import timebox.timeline.history.Moment;
import timebox.timeline.history.SaveMark;
import timebox.timeline.history.TakeCode;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeRoles;
import timebox.timeline.history.TakeTree;

/** Reads the take tree of a file of format 2. What takes share in the file, they share in memory. */
final class TreeReader {
    private static final TakeCode NO_CODE = new TakeCode.Missing("A recording holds no code.");

    private final ZipEntries entries;
    private final Progress progress;
    private final int chunkCount;
    private final String indexEntry;
    private final List<Figure> figures = new ArrayList<>();
    private final BitSet figuresShown = new BitSet();
    private final Map<StoredOrigin, Origin> origins = new HashMap<>();
    private final Map<Integer, Map<String, Sprite>> sprites = new HashMap<>();
    private final Map<Integer, Chunk> chunks = new HashMap<>();

    TreeReader(ZipEntries entries, Progress progress) {
        this.entries = entries;
        this.progress = progress;
        chunkCount = count(Part.CAST);
        indexEntry = Part.INDEX.entry(Math.max(0, count(Part.INDEX) - 1));
    }

    /** Returns a tree whose only take is this recording. */
    static TakeTree treeOf(Recording recording) {
        Take take = recording.take().until(recording.lastTick());
        Load load = take.origin().save() == null ? null : new Load(null, null, true);
        TakeTree tree = TakeTree.EMPTY.add(null, new Fork.Fresh(), take, load, NO_CODE);
        return tree.update(tree.newest(), node -> node.withFrames(recording).withRecorded(true))
                .withRoles(roles -> roles.showing(tree.newest(), null));
    }

    TakeTree read() throws IOException {
        RecordingFormat.Index index = entries.read(indexEntry, RecordingFormat.Index.class);
        for (int number = 0; entries.has(Part.FIGURES.entry(number)); number++) {
            figures.addAll(entries.read(Part.FIGURES.entry(number), RecordingFormat.Figures.class)
                    .figures());
        }
        List<TakeNode> nodes = new ArrayList<>();
        for (StoredTake stored : index.takes()) {
            nodes.add(node(stored));
        }
        entries.setPlace(indexEntry);
        TakeTree tree = TakeTree.of(
                nodes,
                index.marks().stream()
                        .map(mark ->
                                new SaveMark(new TakeId(mark.take()), mark.tick(), UUID.fromString(mark.fingerprint())))
                        .toList(),
                TakeRoles.NONE
                        .withAudited(idOf(index.audited()))
                        .showing(new TakeId(index.current()), idOf(index.ghost()))
                        .withSideBySide(index.sideBySide()));
        if (tree.current().flatMap(TakeNode::recording).isEmpty()) {
            throw new BadInputException("its current take has no frames.");
        }
        return tree;
    }

    private TakeNode node(StoredTake stored) throws IOException {
        Take take = take(stored);
        StoredLoad load = stored.load();
        return new TakeNode(
                new TakeId(stored.id()),
                idOf(stored.parent()),
                stored.fork(),
                stored.name(),
                take,
                load == null ? null : new Load(moment(load.savedAt()), moment(load.after()), load.restart()),
                NO_CODE,
                stored.frames() == null ? null : frames(stored.frames(), take),
                stored.recorded(),
                stored.hidden());
    }

    private Take take(StoredTake stored) throws IOException {
        Origin origin = origin(stored.origin());
        List<Input.Timed> inputs = new ArrayList<>();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (Range range : stored.logs()) {
            for (int number = range.from(); number <= range.to(); number++) {
                PartReader.addInputs(entries, Part.INPUTS.entry(number), inputs);
                bytes.writeBytes(entries.bytes(Part.CHECKSUMS.entry(number)));
            }
        }
        long[] checksums = PartReader.checksums(bytes.toByteArray());
        Take logged = new Take(origin, List.copyOf(inputs), checksums, checksums.length);
        if (stored.lastTick() < origin.tick() || stored.lastTick() > logged.lastTick()) {
            throw mismatch("the last tick of take " + stored.id() + " does not match its checksums.");
        }
        return logged.until(stored.lastTick());
    }

    private Origin origin(StoredOrigin stored) throws IOException {
        entries.setPlace(indexEntry);
        if (stored instanceof StoredOrigin.Start start) {
            return Origin.fresh(start.scene(), start.options(), Long.parseLong(start.seed()));
        }
        Origin origin = origins.get(stored);
        if (origin == null) {
            StoredOrigin.FromSave load = (StoredOrigin.FromSave) stored;
            origin = PartReader.load(entries, Part.ORIGIN.entry(load.save()), load.order(), load.shuffle());
            origins.put(stored, origin);
        }
        return origin;
    }

    private Recording frames(StoredFrames stored, Take take) throws IOException {
        List<Chunk> own = new ArrayList<>();
        long tick = stored.firstTick();
        for (Range range : stored.chunks()) {
            for (int number = range.from(); number <= range.to(); number++) {
                Chunk chunk = chunk(number, tick);
                own.add(chunk);
                tick = chunk.lastTick() + 1;
            }
        }
        if (own.isEmpty()
                || stored.firstTick() < take.origin().tick()
                || stored.firstTick() > take.lastTick()
                || tick - 1 > take.lastTick()) {
            throw mismatch("a take's frames do not match its checksums.");
        }
        Recording.About about = new Recording.About(
                stored.title(),
                stored.sceneVersion(),
                stored.engine(),
                sprites(stored.sprites()),
                List.of(),
                stored.droppedFrames());
        return new Recording(about, take.until(tick - 1), own).withBookmarks(stored.bookmarks());
    }

    private Map<String, Sprite> sprites(int number) throws IOException {
        Map<String, Sprite> known = sprites.get(number);
        if (known == null) {
            known = entries.read(Part.SPRITES.entry(number), RecordingFormat.Sprites.class)
                    .sprites();
            sprites.put(number, known);
        }
        return known;
    }

    private Chunk chunk(int number, long firstTick) throws IOException {
        Chunk chunk = chunks.get(number);
        if (chunk == null) {
            progress.report(chunks.size(), chunkCount);
            List<Figure> cast = new ArrayList<>();
            int newFigures = 0;
            for (Range range : entries.read(Part.CAST.entry(number), RecordingFormat.Cast.class)
                    .figures()) {
                if (range.from() < 0 || range.from() > range.to() || range.to() >= figures.size()) {
                    throw new BadInputException("it refers to a figure that is not there.");
                }
                int end = range.to() + 1;
                cast.addAll(figures.subList(range.from(), end));
                newFigures +=
                        end - range.from() - figuresShown.get(range.from(), end).cardinality();
                figuresShown.set(range.from(), end);
            }
            chunk = PartReader.chunk(entries, number, firstTick, cast, newFigures);
            chunks.put(number, chunk);
        }
        if (chunk.firstTick() != firstTick) {
            throw mismatch("it puts chunk " + number + " at two different ticks.");
        }
        return chunk;
    }

    private int count(Part part) {
        int count = 0;
        while (entries.has(part.entry(count))) {
            count++;
        }
        return count;
    }

    private BadInputException mismatch(String problem) {
        entries.setPlace(indexEntry);
        return new BadInputException(problem);
    }

    private static @Nullable Moment moment(@Nullable StoredMoment stored) {
        return stored == null ? null : new Moment(new TakeId(stored.take()), stored.tick());
    }

    private static @Nullable TakeId idOf(@Nullable Integer number) {
        return number == null ? null : new TakeId(number);
    }
}
