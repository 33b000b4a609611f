package timebox.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.frame.Picture;

/** Collects the events of a tick or a load, each with what the inspector shows right after it. */
final class Journal {
    private static final int LONGEST_EXCERPT = 2000; // characters

    private final SceneStage stage;
    private final List<Entry> entries = new ArrayList<>();
    private Inspection latest = Inspection.EMPTY;
    private @Nullable Event unfinished;
    private boolean withPictures;

    Journal(SceneStage stage) {
        this.stage = stage;
    }

    /** Returns as much of some saved data as a frame carries. The save has all of it. */
    static String excerpt(String data) {
        return data.length() <= LONGEST_EXCERPT ? data : data.substring(0, LONGEST_EXCERPT) + "...";
    }

    /** Chooses whether entries carry the canvas too, as they do in a load that is being watched. */
    void setWithPictures(boolean on) {
        withPictures = on;
    }

    void record(Event event) {
        finish();
        Picture picture = null;
        if (!event.isBookkeeping()) {
            if (withPictures) {
                stage.displays().refreshLeniently();
                picture = stage.pictures().take();
            }
            latest = stage.inspect();
        }
        entries.add(new Entry(stage.tick(), event, latest, picture));
    }

    /** Records an event ahead of any that its work causes, but shows the result of that work if it causes none. */
    void around(Event event, Runnable work) {
        finish();
        unfinished = event;
        try {
            work.run();
        } finally {
            finish();
        }
    }

    /** Hands over the entries so far. The inspection stands for routine events until the next other one. */
    List<Entry> take(Inspection now) {
        latest = now;
        List<Entry> taken = List.copyOf(entries);
        entries.clear();
        return taken;
    }

    private void finish() {
        Event event = unfinished;
        if (event != null) {
            unfinished = null;
            record(event);
        }
    }
}
