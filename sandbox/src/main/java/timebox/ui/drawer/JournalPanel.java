package timebox.ui.drawer;

import java.awt.BorderLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.session.BackgroundTasks;
import timebox.session.Panel;
import timebox.session.Panels;
import timebox.session.Playhead;
import timebox.session.Recordings;
import timebox.session.async.LatestRequest;
import timebox.timeline.Recording;
import timebox.ui.kit.Ui;

/**
 * The events of the run, or of the recording being scrubbed. A click on one goes to it, and a double click to its line.
 */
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
    private final Panels panels;
    private final BackgroundTasks tasks;
    private final JCheckBox routine = Ui.named(
            Ui.noFocusOnClick(new JCheckBox("Spawns too")),
            "journal-routine",
            "List spawns and other routine events too");
    private final JButton toLine =
            Ui.named(Ui.button("Show its line", this::showLine), "journal-line", "Show the event's line");
    private final DefaultListModel<Line> lines = new DefaultListModel<>();
    private final JList<Line> list = Ui.named(new JList<>(lines), "journal", "Journal of events");
    private final JLabel empty = Ui.label(
            "No events here. States, pickups, requests, effects and presses are listed as they happen.", Ui.MUTED);
    private final LatestRequest reading = new LatestRequest();
    private Object listed = List.of();
    private boolean following;

    public JournalPanel(Playhead playhead, Recordings recordings, BackgroundTasks tasks, Panels panels) {
        super(playhead);
        this.panels = panels;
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
                recordings.goTo(line.frame() + 1).thenRun(() -> seekEvent(line.event()));
            }
        });
        JScrollPane pane = new JScrollPane(list);
        pane.setBorder(BorderFactory.createEmptyBorder());
        empty.setBorder(BorderFactory.createEmptyBorder(6, 10, 6, 10));
        add(empty, BorderLayout.NORTH);
        add(pane);
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    showLine();
                }
            }
        });
        routine.addActionListener(event -> recordings.startScrubbing().thenRun(this::refreshIfShowing));
        JPanel tools = new JPanel(new MigLayout("wrap 1, insets 4 6 4 6, gap 4", "[fill]"));
        tools.add(toLine);
        tools.add(routine);
        add(tools, BorderLayout.EAST);
    }

    @Override
    protected void refresh() {
        Recording recording = playhead.scrubbed().orElse(null);
        toLine.setEnabled(recording != null && list.getSelectedIndex() >= 0);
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
        boolean all = routine.isSelected();
        List<Long> ticks = all ? everyTickOf(recording) : playhead.lanes().events();
        int next = Math.abs(Collections.binarySearch(ticks, playhead.tick()) + 1);
        int page = Math.min(next, Math.max(0, ticks.size() - 1)) / MOST_FRAMES;
        Object wanted = List.of(recording, page, all);
        if (!wanted.equals(listed)) {
            listed = wanted;
            List<Long> shown = ticks.subList(page * MOST_FRAMES, Math.min(ticks.size(), (page + 1) * MOST_FRAMES));
            reading.submit(() -> tasks.call("", progress -> linesOf(recording, shown, all))
                    .thenAccept(read -> {
                        if (wanted.equals(listed)) {
                            show(read);
                            markCursor();
                        }
                    }));
        }
        markCursor();
    }

    private void showLine() {
        Line line = list.getSelectedValue();
        if (line != null && line.index() >= 0) {
            playhead.seekEvent(line.frame(), line.index());
        }
        panels.show(Panel.CODE);
    }

    /** Puts the cursor on an event of its frame. */
    private void seekEvent(Event event) {
        playhead.seekEvent(
                playhead.tick(),
                playhead.frame().journal().stream().map(Entry::event).toList().indexOf(event));
    }

    private static List<Long> everyTickOf(Recording recording) {
        return new AbstractList<>() {
            @Override
            public Long get(int index) {
                return recording.firstTick() + index;
            }

            @Override
            public int size() {
                return (int) (recording.lastTick() - recording.firstTick() + 1);
            }
        };
    }

    private static List<Line> linesOf(Recording recording, List<Long> ticks, boolean all) {
        List<Line> read = new ArrayList<>();
        for (long tick : ticks) {
            List<Entry> journal = recording.frame(tick).journal();
            IntStream.range(0, journal.size())
                    .filter(i -> all || !journal.get(i).event().isBookkeeping())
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
            toLine.setEnabled(index >= 0);
            following = false;
        }
    }
}
