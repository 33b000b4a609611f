package timebox.timeline.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.frame.Figure;
import timebox.frame.Sprite;
import timebox.save.FileJson;
import timebox.save.Save;
import timebox.save.SaveWriter;
import timebox.timeline.Chunk;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.Take;
import timebox.timeline.format.RecordingFormat.Part;
import timebox.timeline.format.RecordingFormat.Range;
import timebox.timeline.format.RecordingFormat.StoredMoment;
import timebox.timeline.format.RecordingFormat.StoredOrigin;
import timebox.timeline.history.Load;
import timebox.timeline.history.Moment;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeRoles;
import timebox.timeline.history.TakeTree;

/** Writes a take tree as a ZIP. Given the same tree again later, it adds only what is new. */
final class TreeWriter {
    /** Every entry has this time, so that one run gives one file, whenever it is written. */
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    /** The entries that hold a take's inputs and checksums so far. */
    private static final class Log {
        final List<Integer> entries = new ArrayList<>();
        long lastTick = -1;
    }

    private final ZipOutputStream zip;
    private final Map<Part, Integer> counts = new EnumMap<>(Part.class);
    private final Map<TakeId, Log> logs = new HashMap<>();
    private final IdentityHashMap<Save, Integer> saves = new IdentityHashMap<>();
    private final IdentityHashMap<Figure, Integer> figures = new IdentityHashMap<>();
    private final Map<Map<String, Sprite>, Integer> sprites = new HashMap<>();
    private final Map<Chunk, Integer> chunks = new WeakHashMap<>(); // Lets the memory budget free a chunk.

    TreeWriter(OutputStream out, boolean growing) throws IOException {
        zip = new ZipOutputStream(out);
        json(RecordingFormat.HEADER, new RecordingFormat.Header(RecordingFormat.VERSION, growing));
    }

    /** Writes what the file lacks of a tree, and then its index. The tree's current take must have frames. */
    void append(TakeTree tree, Progress progress) throws IOException {
        List<Chunk> missing = tree.nodes().stream()
                .flatMap(node -> node.recording().stream())
                .flatMap(recording -> recording.chunks().stream())
                .filter(chunk -> !chunks.containsKey(chunk))
                .distinct()
                .toList();
        for (int i = 0; i < missing.size(); i++) {
            progress.report(i, missing.size());
            writeChunk(missing.get(i));
        }
        List<RecordingFormat.StoredTake> takes = new ArrayList<>();
        for (TakeNode node : tree.nodes()) {
            takes.add(store(node));
        }
        TakeRoles roles = tree.roles();
        json(
                Part.INDEX.entry(next(Part.INDEX)),
                new RecordingFormat.Index(
                        takes,
                        tree.marks().stream()
                                .map(mark -> new RecordingFormat.StoredMark(
                                        mark.take().number(),
                                        mark.tick(),
                                        mark.fingerprint().toString()))
                                .toList(),
                        tree.current().orElseThrow().id().number(),
                        numberOf(roles.ghost()),
                        roles.sideBySide(),
                        numberOf(roles.audited())));
        zip.flush();
    }

    /** Returns the tick up to which a take has been written, or -1. */
    long lastTickOf(TakeId take) {
        return logs.getOrDefault(take, new Log()).lastTick;
    }

    /** Writes the ZIP's directory, and closes the stream. */
    void finish() throws IOException {
        zip.close();
    }

    private RecordingFormat.StoredTake store(TakeNode node) throws IOException {
        Load load = node.load();
        Recording frames = node.frames();
        return new RecordingFormat.StoredTake(
                node.id().number(),
                numberOf(node.parent()),
                node.fork(),
                node.name(),
                node.recorded(),
                node.hidden(),
                store(node.take().origin()),
                load == null
                        ? null
                        : new RecordingFormat.StoredLoad(store(load.savedAt()), store(load.after()), load.restart()),
                node.take().lastTick(),
                extend(logs.computeIfAbsent(node.id(), id -> new Log()), node.take()),
                frames == null ? null : store(frames));
    }

    private StoredOrigin store(Origin origin) throws IOException {
        Save save = origin.save();
        if (save == null) {
            return new StoredOrigin.Start(origin.scene(), origin.options(), Long.toString(origin.seed()));
        }
        Integer number = saves.get(save);
        if (number == null) {
            number = next(Part.ORIGIN);
            text(Part.ORIGIN.entry(number), SaveWriter.compact(save));
            saves.put(save, number);
        }
        return new StoredOrigin.FromSave(
                number,
                origin.ordering().order(),
                Long.toString(origin.ordering().shuffle()));
    }

    private RecordingFormat.StoredFrames store(Recording frames) throws IOException {
        Recording.About about = frames.about();
        Integer number = sprites.get(about.sprites());
        if (number == null) {
            number = next(Part.SPRITES);
            json(Part.SPRITES.entry(number), new RecordingFormat.Sprites(about.sprites()));
            sprites.put(about.sprites(), number);
        }
        return new RecordingFormat.StoredFrames(
                about.engineVersion(),
                about.title(),
                about.sceneVersion(),
                frames.firstTick(),
                about.droppedFrames(),
                about.bookmarks(),
                number,
                Range.of(frames.chunks().stream().map(chunks::get).toList()));
    }

    private static @Nullable StoredMoment store(@Nullable Moment moment) {
        return moment == null ? null : new StoredMoment(moment.take().number(), moment.tick());
    }

    /** Writes the ticks that a take has gained. A take only ever grows, so what was written still holds. */
    private List<Range> extend(Log log, Take take) throws IOException {
        if (take.lastTick() > log.lastTick) {
            int number = next(Part.CHECKSUMS);
            List<Input.Timed> inputs = take.track().before(take.lastTick()).inputs().stream()
                    .filter(input -> input.tick() >= log.lastTick)
                    .toList();
            long[] checksums = take.checksumsAfter(log.lastTick);
            ByteBuffer bytes = ByteBuffer.allocate(checksums.length * Long.BYTES);
            bytes.asLongBuffer().put(checksums);
            json(Part.INPUTS.entry(number), new RecordingFormat.Inputs(inputs));
            entry(Part.CHECKSUMS.entry(number), bytes.array(), Deflater.NO_COMPRESSION);
            log.entries.add(number);
            log.lastTick = take.lastTick();
        }
        return Range.of(log.entries);
    }

    private void writeChunk(Chunk chunk) throws IOException {
        Chunk.Packed packed = chunk.packed();
        if (packed.inflatedBytes() > Save.MAX_BYTES) {
            throw new IOException("its frames from tick " + chunk.firstTick() + " are over the limit of 64 MiB");
        }
        List<Figure> added = new ArrayList<>();
        List<Integer> cast = new ArrayList<>();
        for (Figure figure : packed.cast()) {
            Integer known = figures.get(figure);
            cast.add(known == null ? figures.size() : known);
            if (known == null) {
                figures.put(figure, figures.size());
                added.add(figure);
            }
        }
        if (!added.isEmpty()) {
            json(Part.FIGURES.entry(next(Part.FIGURES)), new RecordingFormat.Figures(added));
        }
        int number = next(Part.CAST);
        json(Part.CAST.entry(number), new RecordingFormat.Cast(Range.of(cast)));
        entry(Part.POSES.entry(number), packed.poses(), Deflater.NO_COMPRESSION);
        entry(Part.STORY.entry(number), packed.story(), Deflater.NO_COMPRESSION);
        if (packed.keyframe().length > 0) {
            entry(Part.KEYFRAME.entry(number), packed.keyframe(), Deflater.NO_COMPRESSION);
        }
        chunks.put(chunk, number);
    }

    private int next(Part part) {
        return counts.merge(part, 1, Integer::sum) - 1;
    }

    private static @Nullable Integer numberOf(@Nullable TakeId id) {
        return id == null ? null : id.number();
    }

    private void json(String name, Record value) throws IOException {
        text(name, FileJson.MAPPER.write(value));
    }

    private void text(String name, String text) throws IOException {
        entry(name, text.getBytes(StandardCharsets.UTF_8), Deflater.DEFAULT_COMPRESSION);
    }

    private void entry(String name, byte[] bytes, int level) throws IOException {
        if (bytes.length > Save.MAX_BYTES) {
            throw new IOException("its part " + name + " would be over the limit of 64 MiB");
        }
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(TIME);
        zip.setLevel(level);
        zip.putNextEntry(entry);
        zip.write(bytes);
        zip.closeEntry();
    }
}
