package timebox.engine.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.frame.Picture;

/** Collects the events of a tick or a load, each with what the inspector shows right after it. */
public final class Journal {
    private static final int LONGEST_EXCERPT = 2000; // characters

    /** A load's first events each get a picture. After so many, one is taken each time their number has doubled. */
    private static final int EVENTS_WITH_OWN_PICTURE = 128;

    private final TickClock clock;
    private final Supplier<Inspection> inspector;
    private final Supplier<Picture> canvas;
    private final List<Entry> entries = new ArrayList<>();
    private Inspection latest = Inspection.EMPTY;
    private @Nullable Event unfinished;
    private Consumer<Event> begins = event -> {};
    private Consumer<Event> recorded = event -> {};
    private boolean withPictures;
    private int eventsPictured;
    private @Nullable Picture lastPicture;

    public Journal(TickClock clock, Supplier<Inspection> inspector, Supplier<Picture> canvas) {
        this.clock = clock;
        this.inspector = inspector;
        this.canvas = canvas;
    }

    /** Cuts saved data to the length that a frame carries. The save still has all of it. */
    public static String excerpt(String data) {
        return data.length() <= LONGEST_EXCERPT ? data : data.substring(0, LONGEST_EXCERPT) + "...";
    }

    /** Chooses whether entries carry the canvas too, as they do for the walk through a load. */
    public void setWithPictures(boolean on) {
        withPictures = on;
        lastPicture = null;
        eventsPictured = 0;
    }

    /** Runs work, and returns its entries with pictures. The journal's own copies have none, as no recording does. */
    public List<Entry> picturing(Runnable work) {
        int first = entries.size();
        setWithPictures(true);
        work.run();
        setWithPictures(false);
        List<Entry> added = entries.subList(first, entries.size());
        List<Entry> pictured = List.copyOf(added);
        added.replaceAll(entry -> new Entry(entry.tick(), entry.event(), entry.after(), null));
        return pictured;
    }

    /** Sets who is told of each event as it begins, and as its entry is made. */
    public void watch(Consumer<Event> onBegin, Consumer<Event> onRecord) {
        begins = onBegin;
        recorded = onRecord;
    }

    public void record(Event event) {
        finish();
        begins.accept(event);
        add(event);
    }

    private void add(Event event) {
        Picture picture = null;
        if (!event.isBookkeeping()) {
            if (withPictures) {
                picture = pictureAfter(event);
            }
            latest = inspector.get();
        }
        entries.add(new Entry(clock.tick(), event, latest, picture));
        recorded.accept(event);
    }

    /**
     * Runs some work, and records its event before any events that the work causes. If it causes none, the entry shows
     * the inspector as it is after the work.
     */
    public void around(Event event, Runnable work) {
        finish();
        begins.accept(event);
        unfinished = event;
        try {
            work.run();
        } finally {
            finish();
        }
    }

    /**
     * Returns the entries so far, and clears them. Routine events are too many to inspect one by one, so they reuse the
     * latest inspection, which from here on is {@code now}.
     */
    public List<Entry> take(Inspection now) {
        latest = now;
        List<Entry> taken = List.copyOf(entries);
        entries.clear();
        return taken;
    }

    private Picture pictureAfter(Event event) {
        eventsPictured++;
        if (lastPicture == null
                || eventsPictured <= EVENTS_WITH_OWN_PICTURE
                || Integer.bitCount(eventsPictured) == 1
                || event instanceof Event.LoadFinished
                || event instanceof Event.LevelRestored) {
            lastPicture = canvas.get();
        }
        return lastPicture;
    }

    private void finish() {
        Event event = unfinished;
        if (event != null) {
            unfinished = null;
            add(event);
        }
    }
}
