package timebox.ui.session;

import java.util.List;
import timebox.frame.Entry;
import timebox.save.SaveDocument;

/** A load, to be taken one event at a time. Each step has its picture. */
public record Walk(SaveDocument save, List<Entry> steps) {
    static Walk of(SaveDocument save, List<Entry> journal) {
        return new Walk(
                save, journal.stream().filter(entry -> entry.picture() != null).toList());
    }
}
