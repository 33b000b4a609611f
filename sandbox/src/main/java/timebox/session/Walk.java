package timebox.session;

import java.util.List;
import timebox.frame.Entry;
import timebox.save.SaveDocument;

/** The events of a load, for the user to step through. Each has a picture of the half-restored scene. */
public record Walk(SaveDocument save, List<Entry> steps) {
    static Walk of(SaveDocument save, List<Entry> journal) {
        return new Walk(
                save, journal.stream().filter(entry -> entry.picture() != null).toList());
    }
}
