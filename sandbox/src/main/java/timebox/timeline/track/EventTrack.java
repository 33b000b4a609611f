package timebox.timeline.track;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Overlay;
import timebox.json.JsonBytes;
import timebox.json.JsonPrinter;
import timebox.save.FileJson;

/** Packs all of a chunk's frames but their poses, as JSON. Each inspection and overlay is a change from the last. */
public final class EventTrack {
    /** A frame without its poses. */
    public record FrameEvents(List<Entry> journal, Inspection inspection, Overlay overlay) {}

    /** Format 2 has {@code changes}. Format 1 has {@code frames}, in which whatever changed at all is whole. */
    private record Story(
            @Nullable List<Moment> changes, @Nullable List<Moment> frames) {}

    /** Only format 1 has the joints apart from the overlay. */
    private record Moment(
            @Nullable List<Line> journal,
            @Nullable JsonElement inspection,
            @Nullable JsonElement joints,
            @Nullable JsonElement overlay) {}

    private record Line(
            long tick, JsonElement event, @Nullable JsonElement after) {}

    private final boolean isFormatOne;
    private Inspection inspection = Inspection.EMPTY;
    private Overlay overlay = Overlay.NONE;
    private JsonElement formatOneJoints = new JsonArray();

    private EventTrack(boolean isFormatOne) {
        this.isFormatOne = isFormatOne;
    }

    public static byte[] write(List<Frame> frames) {
        EventTrack track = new EventTrack(false);
        JsonArray moments = new JsonArray();
        frames.forEach(frame -> moments.add(track.writeFrame(frame)));
        JsonObject story = new JsonObject();
        story.add("changes", moments);
        return JsonPrinter.compact(story).getBytes(StandardCharsets.UTF_8);
    }

    public static List<FrameEvents> read(byte[] bytes) {
        Story story = FileJson.MAPPER.read(JsonBytes.decode(bytes), Story.class);
        EventTrack track = new EventTrack(story.changes() == null);
        List<FrameEvents> frames = new ArrayList<>();
        Objects.requireNonNullElse(track.isFormatOne ? story.frames() : story.changes(), List.<Moment>of())
                .forEach(moment -> frames.add(track.readFrame(moment)));
        return frames;
    }

    /** Builds a {@link Moment}'s JSON directly, because the mapper would leave out the nulls inside a change. */
    private JsonObject writeFrame(Frame frame) {
        JsonArray journal = new JsonArray(frame.journal().size());
        for (Entry entry : frame.journal()) {
            JsonObject line = new JsonObject();
            line.addProperty("tick", entry.tick());
            line.add("event", ChangeWriter.whole(entry.event()));
            addIfAny(line, "after", changeTo(entry.after()));
            journal.add(line);
        }
        JsonObject moment = new JsonObject();
        addIfAny(moment, "journal", journal.isEmpty() ? null : journal);
        addIfAny(moment, "inspection", changeTo(frame.inspection()));
        addIfAny(moment, "overlay", ChangeWriter.change(overlay, frame.picture().overlay()));
        overlay = frame.picture().overlay();
        return moment;
    }

    private @Nullable JsonElement changeTo(Inspection next) {
        JsonElement change = ChangeWriter.change(inspection, next);
        inspection = next;
        return change;
    }

    private static void addIfAny(JsonObject object, String key, @Nullable JsonElement value) {
        if (value != null) {
            object.add(key, value);
        }
    }

    private FrameEvents readFrame(Moment moment) {
        ChangeReader reader = new ChangeReader();
        List<Entry> journal = new ArrayList<>(0);
        for (Line line : Objects.requireNonNullElse(moment.journal(), List.<Line>of())) {
            inspection = readChange(reader, line.after(), inspection, Inspection.class);
            journal.add(new Entry(line.tick(), reader.read(line.event(), null, Event.class), inspection, null));
        }
        inspection = ChangeReader.withPlainLists(readChange(reader, moment.inspection(), inspection, Inspection.class));
        overlay = ChangeReader.withPlainLists(readChange(reader, moment.overlay(), overlay, Overlay.class));
        if (isFormatOne && (moment.joints() != null || moment.overlay() != null)) {
            formatOneJoints = Objects.requireNonNullElse(moment.joints(), formatOneJoints);
            JsonObject change = new JsonObject();
            change.add("joints", formatOneJoints);
            overlay = reader.read(change, overlay, Overlay.class);
        }
        return new FrameEvents(journal, inspection, overlay);
    }

    private <T> T readChange(ChangeReader reader, @Nullable JsonElement json, T before, Class<T> type) {
        return json == null ? before : reader.read(json, isFormatOne ? null : before, type);
    }
}
