package timebox.ui.drawer;

import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.DefaultListModel;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.session.BackgroundTasks;
import timebox.session.Playhead;
import timebox.session.Recordings;
import timebox.session.async.LatestRequest;
import timebox.timeline.Recording;
import timebox.ui.kit.Ui;

/** The events of the run, or of the recording being scrubbed. A click on one goes to it. */
@SuppressWarnings("serial")
public final class JournalPanel extends Tab {
    private static final int MOST_FRAMES = 2000; // with events, around the playhead
    private static final int LIVE = -1;
    private static final int EARLIER_RUN = -2; // From before a load, so there is no frame to go to.

    /** An event, with the frame that shows it and its place in that frame's journal, or one of the two values above. */
    private record Line(long frame, int index, Event event) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "frame %-6d %s", frame, event.caption());
        }
    }

    private final Playhead playhead;
    private final BackgroundTasks tasks;
    private final DefaultListModel<Line> lines = new DefaultListModel<>();
    private final JList<Line> list = Ui.named(new JList<>(lines), "journal", "Journal of events");
    private final JLabel empty = Ui.label(
            "No events here. States, pickups, requests, effects and presses are listed as they happen.", Ui.MUTED);
    private final LatestRequest reading = new LatestRequest();
    private Object listed = List.of();
    private boolean following;

    public JournalPanel(Playhead playhead, Recordings recordings, BackgroundTasks tasks) {
        super(playhead);
        this.playhead = playhead;
        this.tasks = tasks;
        list.setCellRenderer(Ui.withoutHtml(new DefaultListCellRenderer()));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        Ui.styled(Ui.noFocusOnClick(list), Ui.CODE);
        list.addListSelectionListener(event -> {
            Line line = list.getSelectedValue();
            if (!following && line != null && line.index() >= 0) {
                playhead.seekEvent(line.frame(), line.index());
            } else if (!following && line != null && line.index() == LIVE && !event.getValueIsAdjusting()) {
                recordings.goTo(line.frame() + 1);
            }
        });
        JScrollPane pane = new JScrollPane(list);
        pane.setBorder(BorderFactory.createEmptyBorder());
        empty.setBorder(BorderFactory.createEmptyBorder(6, 10, 6, 10));
        add(empty, BorderLayout.NORTH);
        add(pane);
    }

    @Override
    protected void refresh() {
        Recording recording = playhead.scrubbed().orElse(null);
        if (recording == null) {
            List<Entry> log = playhead.snapshot().live().log();
            if (!log.equals(listed)) {
                listed = log;
                int lastLoad = log.stream().map(Entry::event).toList().lastIndexOf(new Event.SceneBuilt());
                show(IntStream.range(0, log.size())
                        .mapToObj(i -> new Line(
                                log.get(i).tick(),
                                i < lastLoad || log.get(i).tick() > playhead.tick() ? EARLIER_RUN : LIVE,
                                log.get(i).event()))
                        .toList());
                SwingUtilities.invokeLater(() -> list.ensureIndexIsVisible(lines.size() - 1));
            }
            return;
        }
        List<Long> ticks = playhead.lanes().events();
        int next = Math.abs(Collections.binarySearch(ticks, playhead.tick()) + 1);
        int page = Math.min(next, Math.max(0, ticks.size() - 1)) / MOST_FRAMES;
        Object wanted = List.of(recording, page);
        if (!wanted.equals(listed)) {
            listed = wanted;
            List<Long> shown = ticks.stream()
                    .skip((long) page * MOST_FRAMES)
                    .limit(MOST_FRAMES)
                    .toList();
            reading.submit(() -> tasks.call("", progress -> linesOf(recording, shown))
                    .thenAccept(read -> {
                        if (wanted.equals(listed)) {
                            show(read);
                            markCursor();
                        }
                    }));
        }
        markCursor();
    }

    private static List<Line> linesOf(Recording recording, List<Long> ticks) {
        List<Line> read = new ArrayList<>();
        for (long tick : ticks) {
            List<Entry> journal = recording.frame(tick).journal();
            IntStream.range(0, journal.size())
                    .filter(i -> !journal.get(i).event().isBookkeeping())
                    .forEach(i -> read.add(new Line(tick, i, journal.get(i).event())));
        }
        return read;
    }

    private void show(List<Line> all) {
        following = true;
        lines.clear();
        lines.addAll(all);
        empty.setVisible(all.isEmpty());
        following = false;
    }

    /** Selects the event under the playhead, or else the last one before it. */
    private void markCursor() {
        int within = playhead.entry().map(playhead.frame().journal()::indexOf).orElse(Integer.MAX_VALUE);
        int index = lines.size() - 1;
        while (index >= 0
                && (lines.get(index).frame() > playhead.tick()
                        || (lines.get(index).frame() == playhead.tick()
                                && lines.get(index).index() > within))) {
            index--;
        }
        if (index != list.getSelectedIndex()) {
            following = true;
            list.clearSelection();
            list.setSelectedIndex(index);
            list.ensureIndexIsVisible(index);
            following = false;
        }
    }
}
