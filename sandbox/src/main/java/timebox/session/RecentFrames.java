package timebox.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Picture;
import timebox.frame.Transition;
import timebox.physics.state.Point;

/** Keeps the live run's last pictures and events, which the window shows even when nothing is being recorded. */
final class RecentFrames {
    private static final int MOST_PICTURES = 60;
    private static final int MOST_EVENTS = 300;

    private final Consumer<Message> messages;
    private final Deque<Picture> pictures = new ArrayDeque<>();
    private List<Entry> log = List.of();
    private List<Event.RequestDropped> dropped = List.of();
    private Frame frame = LiveView.BLANK.frame();
    private Set<Transition> transitions = Set.of();

    RecentFrames(Consumer<Message> messages) {
        this.messages = messages;
    }

    Frame frame() {
        return frame;
    }

    LiveView view(List<Point> contacts) {
        return new LiveView(frame, List.copyOf(pictures), contacts, log, dropped, transitions);
    }

    /** Shows the first frame of another run. */
    void jumpTo(Frame first) {
        pictures.clear();
        note(Transition.in(Inspection.EMPTY, first.journal()));
        frame = first;
    }

    void advanceTo(Frame next) {
        pictures.add(frame.picture());
        if (pictures.size() > MOST_PICTURES) {
            pictures.remove();
        }
        note(Transition.in(frame.inspection(), next.journal()));
        frame = next;
        log(next.journal());
    }

    /** Adds events to the log, and shows the user any notices among them. */
    void log(List<Entry> journal) {
        List<Entry> added = journal.stream()
                .filter(entry -> !entry.event().isBookkeeping())
                .map(entry -> new Entry(entry.tick(), entry.event(), entry.after(), null))
                .toList();
        if (added.isEmpty()) {
            return;
        }
        log = Stream.concat(log.stream(), added.stream())
                .skip(Math.max(0, log.size() + added.size() - MOST_EVENTS))
                .toList();
        String notices = added.stream()
                .map(Entry::event)
                .filter(Event.Notice.class::isInstance)
                .map(Event::caption)
                .distinct()
                .collect(Collectors.joining(" "));
        if (!notices.isEmpty()) {
            messages.accept(Message.notice(notices));
        }
    }

    /** Starts the log again with the events of leaving a scene. */
    void sceneLeft(List<Entry> journal) {
        dropped = journal.stream()
                .map(Entry::event)
                .filter(Event.RequestDropped.class::isInstance)
                .map(Event.RequestDropped.class::cast)
                .toList();
        transitions = Set.of();
        clearLog();
        log(journal);
    }

    void clearLog() {
        log = List.of();
    }

    void clearDropped() {
        dropped = List.of();
    }

    private void note(List<Transition> seen) {
        if (!transitions.containsAll(seen)) {
            transitions = Stream.concat(transitions.stream(), seen.stream()).collect(Collectors.toUnmodifiableSet());
        }
    }
}
