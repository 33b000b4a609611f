package timebox.export;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import timebox.frame.Frame;
import timebox.save.Save;
import timebox.save.SaveWriter;
import timebox.timeline.Progress;
import timebox.timeline.SavePreview;
import timebox.timeline.history.TakeLine;
import timebox.timeline.history.TakeTree;

/** The frames of a line of takes from a first tick to a last. It needs no scene. */
record RecordedFrames(TakeTree takes, TakeLine line, List<Mark> marks, long first, long last, Progress progress)
        implements Clip.Frames {
    @Override
    public void play(int every, Consumer<ClipFrame> sink) {
        Deque<Mark> ahead = new ArrayDeque<>(allMarks());
        TakeLine ghost = TakeLine.of(takes, takes.roles().ghost()).orElse(null);
        CueTimer cue = new CueTimer();
        for (long tick = first; tick <= last; tick += every) {
            progress.report(tick - first, last - first + 1);
            List<Mark> here = new ArrayList<>();
            while (!ahead.isEmpty() && ahead.getFirst().tick() <= tick) {
                Mark mark = ahead.removeFirst();
                cue.start(mark, mark.tick());
                if (mark.tick() >= first) {
                    here.add(mark);
                }
            }
            Frame other = ghost != null && ghost.has(tick) ? ghost.frame(tick) : null;
            sink.accept(new ClipFrame(tick - first, line.frame(tick), other, "", false, here, cue.at(tick)));
        }
    }

    /**
     * Returns the marks in the order of their ticks. If none in the range has a save, the last frame gets a preview.
     */
    private List<Mark> allMarks() {
        List<Mark> all = new ArrayList<>(marks);
        for (TakeLine.Part part : line.parts()) {
            Save loaded = part.recording().take().origin().save();
            if (loaded != null) {
                all.add(Mark.load(loaded.tick(), SaveWriter.pretty(loaded)));
            }
            // A save that the next part loads is past this part's end, and shows as that load.
            takes.savesIn(part.take()).stream()
                    .filter(tick -> tick <= part.to())
                    .forEach(tick -> all.add(Mark.save(tick, "")));
            part.recording().about().bookmarks().stream()
                    .filter(bookmark -> bookmark.tick() <= part.to())
                    .forEach(bookmark -> all.add(Mark.note(bookmark.tick(), bookmark.name())));
        }
        if (all.stream().allMatch(mark -> mark.saveJson().isEmpty() || mark.tick() < first || mark.tick() > last)) {
            all.add(new Mark(
                    Mark.Kind.SNAPSHOT,
                    last,
                    "A rounded preview of the save",
                    SavePreview.of(line.partAt(last).recording(), line.frame(last))));
        }
        all.sort(Comparator.comparingLong(Mark::tick));
        return all;
    }
}
