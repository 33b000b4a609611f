package timebox.ui.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Frame;
import timebox.frame.Picture;

/** The live run's last pictures and events, which the window shows even when nothing is being recorded. */
final class Recent {
    private static final int PICTURES = 60;
    private static final int EVENTS = 300;

    private final Consumer<Message> messages;
    private final Deque<Picture> pictures = new ArrayDeque<>();
    private List<Entry> log = List.of();
    private Frame frame = Snapshot.EMPTY.frame();

    Recent(Consumer<Message> messages) {
        this.messages = messages;
    }

    Frame frame() {
        return frame;
    }

    List<Picture> pictures() {
        return List.copyOf(pictures);
    }

    List<Entry> log() {
        return log;
    }

    /** Shows the first frame of another run. */
    void jumpTo(Frame first) {
        pictures.clear();
        frame = first;
    }

    void advanceTo(Frame next) {
        pictures.add(frame.picture());
        if (pictures.size() > PICTURES) {
            pictures.remove();
        }
        frame = next;
        note(next.journal());
    }

    void note(List<Entry> journal) {
        List<Entry> told = journal.stream()
                .filter(entry -> !entry.event().isBookkeeping())
                .map(entry -> new Entry(entry.tick(), entry.event(), entry.after(), null))
                .toList();
        if (told.isEmpty()) {
            return;
        }
        log = Stream.concat(log.stream(), told.stream())
                .skip(Math.max(0, log.size() + told.size() - EVENTS))
                .toList();
        String notices = told.stream()
                .map(Entry::event)
                .filter(Event.Notice.class::isInstance)
                .map(Event::caption)
                .distinct()
                .collect(Collectors.joining(" "));
        if (!notices.isEmpty()) {
            messages.accept(Message.notice(notices));
        }
    }

    void clearLog() {
        log = List.of();
    }
}
