package timebox.session;

import java.util.List;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.save.SaveDocument;

/**
 * The events of a load or a change of level, for the user to step through. Each has a picture of the half-restored
 * scene.
 */
public record Walk(SaveDocument save, List<Entry> steps) {
    boolean isOfLevels() {
        return steps.stream().anyMatch(step -> step.event() instanceof Event.LevelLeft);
    }

    static Walk of(SaveDocument save, List<Entry> journal) {
        return new Walk(
                save, journal.stream().filter(entry -> entry.picture() != null).toList());
    }
}
