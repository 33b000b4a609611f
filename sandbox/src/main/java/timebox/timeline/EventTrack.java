package timebox.timeline;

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
import timebox.save.FileJson;

/** Packs all of a chunk's frames but their poses, as JSON in which whatever repeats the last one is left out. */
final class EventTrack {
    private record Story(List<Moment> frames) {}

    private record Moment(
            @Nullable List<Line> journal,
            @Nullable Inspection inspection,
            @Nullable List<Overlay.Link> joints,
            @Nullable Overlay overlay) {}

    private record Line(long tick, Event event, @Nullable Inspection after) {}

    /** A frame without its poses. */
    record FrameEvents(List<Entry> journal, Inspection inspection, Overlay overlay) {}

    private Inspection inspection = Inspection.EMPTY;
    private List<Overlay.Link> joints = List.of();
    private Overlay rest = Overlay.NONE;

    private EventTrack() {}

    static byte[] write(List<Frame> frames) {
        EventTrack track = new EventTrack();
        List<Moment> moments = new ArrayList<>();
        frames.forEach(frame -> moments.add(track.moment(frame)));
        return FileJson.MAPPER.write(new Story(moments)).getBytes(StandardCharsets.UTF_8);
    }

    static List<FrameEvents> read(byte[] bytes) {
        EventTrack track = new EventTrack();
        List<FrameEvents> told = new ArrayList<>();
        FileJson.MAPPER
                .read(JsonBytes.decode(bytes), Story.class)
                .frames()
                .forEach(moment -> told.add(track.told(moment)));
        return told;
    }

    private Moment moment(Frame frame) {
        List<Line> lines = new ArrayList<>();
        frame.journal().forEach(entry -> lines.add(new Line(entry.tick(), entry.event(), ifNew(entry.after()))));
        Overlay overlay = frame.picture().overlay();
        Overlay withoutJoints = withJoints(overlay, List.of());
        Moment moment = new Moment(
                lines.isEmpty() ? null : lines,
                ifNew(frame.inspection()),
                overlay.joints().equals(joints) ? null : overlay.joints(),
                withoutJoints.equals(rest) ? null : withoutJoints);
        joints = overlay.joints();
        rest = withoutJoints;
        return moment;
    }

    private FrameEvents told(Moment moment) {
        List<Entry> journal = new ArrayList<>(0);
        for (Line line : Objects.requireNonNullElse(moment.journal(), List.<Line>of())) {
            journal.add(new Entry(line.tick(), line.event(), orLast(line.after()), null));
        }
        joints = Objects.requireNonNullElse(moment.joints(), joints);
        rest = Objects.requireNonNullElse(moment.overlay(), rest);
        return new FrameEvents(journal, orLast(moment.inspection()), withJoints(rest, joints));
    }

    private @Nullable Inspection ifNew(Inspection next) {
        boolean same = next.equals(inspection);
        inspection = next;
        return same ? null : next;
    }

    private Inspection orLast(@Nullable Inspection stored) {
        inspection = Objects.requireNonNullElse(stored, inspection);
        return inspection;
    }

    private static Overlay withJoints(Overlay overlay, List<Overlay.Link> joints) {
        return new Overlay(joints, overlay.popups(), overlay.banner(), overlay.camera(), overlay.drag());
    }
}
