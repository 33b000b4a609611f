package timebox.ui.timeline;

import java.awt.Dimension;
import java.awt.Insets;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import timebox.session.Playhead;
import timebox.session.RewindKey;
import timebox.session.Session;
import timebox.session.Snapshot;
import timebox.timeline.Recording;
import timebox.timeline.history.TakeNode;
import timebox.ui.kit.Column;
import timebox.ui.kit.EdgeLine;
import timebox.ui.kit.Ui;

/** Record, the slider, the ruler, the takes and the lanes. It says in words which mode the time player is in. */
@SuppressWarnings("serial")
public final class TimelinePanel extends JPanel {
    private static final String RECORD_STYLE =
            "font: bold; background: #c23b12; foreground: #fff; hoverBackground: #d4481c;"
                    + " pressedBackground: #a3300d; focusedBackground: #c23b12; borderColor: #c23b12";
    private static final int GUTTER = TimeAxis.GUTTER;
    private static final int MOST_OF_A_KIND_IN_VIEW = 4; // takes, or lanes
    private static final int MOST_ROWS_IN_VIEW = 5;

    private final Playhead playhead;

    private final JButton record;
    private final JButton resume;
    private final List<JButton> offers; // shown only while they apply
    private final List<JButton> transport;
    private final JLabel mode = Ui.label("", "font: bold");
    private final JLabel status = Ui.label("", Ui.MUTED);
    private final JSlider slider = Ui.noFocusOnClick(new JSlider(0, 0, 0));
    private final RewindKey rewindKey;
    private final TimeAxis axis;
    private final RulerView ruler;
    private final TakesView takes;
    private final JScrollPane takesPane;
    private final LanesView lanes;
    private final JScrollPane lanesPane;
    private final PlotsView plots;
    private boolean updating;
    private long revealed = -1;
    private @Nullable Recording measured;
    private long size;

    public TimelinePanel(Session session, TimeCommands commands, TakeCommands takeCommands) {
        super(new MigLayout(
                "insets 4 10 2 10, gap 0 0, hidemode 3, novisualpadding", "[" + GUTTER + "!][0:0,grow,fill]"));
        playhead = session.playhead();
        rewindKey = session.rewindKey();
        axis = takeCommands.axis;

        Ui.named(this, "timeline", "Timeline");
        setBorder(new EdgeLine(1, 0, 0, 0));
        record = Ui.styled(Ui.button(commands.record), RECORD_STYLE);
        resume = Ui.styled(Ui.button(commands.resume), Ui.PRIMARY);
        Stream.of(record, resume).forEach(button -> button.setMargin(new Insets(2, 2, 2, 2)));
        offers = List.of(Ui.tool(commands.rewind));
        transport = Stream.of(
                        commands.previousEvent,
                        commands.stepBack,
                        commands.playBackwards,
                        commands.playForwards,
                        commands.step,
                        commands.nextEvent,
                        commands.bookmark)
                .map(Ui::iconTool)
                .toList();
        transport.get(4).setName("step-forwards"); // The toolbar has this command too.
        mode.setName("mode");
        status.setName("timeline-status");
        status.setHorizontalAlignment(SwingConstants.RIGHT);
        Ui.named(slider, "frames", "Frame of the recording").addChangeListener(event -> sliderMoved());

        JPanel row = new JPanel(new MigLayout("insets 0, gap 2, hidemode 3, novisualpadding"));
        transport.forEach(row::add);
        offers.forEach(row::add);
        row.add(status, "pushx, growx, wmin 0, gapleft 8");
        add(record, "w " + (GUTTER - 12) + "!, h 26!");
        add(resume, "cell 0 0, w " + (GUTTER - 12) + "!, h 26!");
        add(row, "cell 1 0");
        add(mode, "cell 0 1, wmin 0");
        add(slider, "cell 1 1, wmin 0");

        axis.alignWith(slider::getWidth);
        ruler = new RulerView(playhead, axis);
        takes = new TakesView(playhead, axis, session.takes(), takeCommands);
        lanes = new LanesView(playhead, axis, session.recordings());
        add(ruler, "cell 0 2 2 1, growx, wmin 0, hmin pref");
        takesPane = addScrolling(takes, 3);
        lanesPane = addScrolling(lanes, 4);
        plots = new PlotsView(playhead, axis, session.fieldPlots(), session.recordings());
        add(plots, "cell 0 5 2 1, growx, wmin 0, hmin pref");
        session.fieldPlots().onChange(this::refresh);
        axis.onMove(this::refresh);
        playhead.onChange(this::refresh);
        status.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                refresh(); // The size is left out where it does not fit.
            }
        });
        refresh();
    }

    /** Returns the height that the ruler, the takes, the lanes and the plots take now. */
    public int heightOfRows() {
        return Stream.of(ruler, takesPane, lanesPane, plots)
                .filter(JComponent::isVisible)
                .mapToInt(JComponent::getHeight)
                .sum();
    }

    private void refresh() {
        Snapshot snapshot = playhead.snapshot();
        Recording recording = snapshot.recording().orElse(null);
        record.setVisible(!snapshot.isScrubbing());
        resume.setVisible(snapshot.isScrubbing());
        offers.forEach(button -> button.setVisible(button.isEnabled()));
        transport.forEach(button -> button.setVisible(recording != null));
        mode.setText(describeMode(snapshot));
        status.setText(status(recording));

        plots.refresh();
        updateAxis();
        updateSlider();

        // Going back in a game that is not being recorded is no reason for the panel to grow.
        boolean quiet = rewindKey.isRewinding()
                && snapshot.takes().current().filter(TakeNode::recorded).isEmpty();
        // A caption takes its room from the canvas too, so there is a row less with one.
        int most = MOST_ROWS_IN_VIEW
                - (snapshot.narration().isPresent() || snapshot.walk().isPresent() ? 1 : 0);
        // No time passes in a walk through a load, so the lanes would tell nothing.
        int laneCount = quiet || snapshot.walk().isPresent() ? 0 : lanes.refresh();
        int takeRows = Math.min(takes.refresh(), Math.min(MOST_OF_A_KIND_IN_VIEW, most - Math.min(laneCount, 2)));
        int laneRows = Math.min(laneCount, Math.min(MOST_OF_A_KIND_IN_VIEW, most - takeRows));
        ruler.setVisible(takeRows > 0 || plots.isVisible() || (recording != null && !quiet));
        giveRoom(takesPane, takeRows * takes.rowHeight());
        giveRoom(lanesPane, laneRows * lanes.rowHeight());
        Stream.of(ruler, takes, lanes).forEach(JComponent::repaint);
    }

    /** Makes the axis cover every take, and keeps the cursor in view when it moves. */
    private void updateAxis() {
        LongSummaryStatistics ticks = new LongSummaryStatistics();
        playhead.line()
                .ifPresent(
                        line -> LongStream.of(line.firstTick(), line.lastTick()).forEach(ticks));
        List<TakeNode> shown = playhead.snapshot().takes().shown();
        if (shown.size() > 1) {
            shown.forEach(
                    take -> LongStream.of(TakesView.firstTick(take), take.take().lastTick())
                            .forEach(ticks));
        }
        if (shown.size() > 1 || ticks.getCount() == 0) {
            plots.firstTick().ifPresent(ticks);
            ticks.accept(playhead.tick());
        }
        axis.cover(ticks.getMin(), ticks.getMax());
        if (revealed != playhead.tick()) {
            revealed = playhead.tick();
            axis.reveal(revealed);
        }
    }

    private void updateSlider() {
        boolean scrubbing = playhead.snapshot().isScrubbing();
        updating = true;
        if (!scrubbing && slider.getValueIsAdjusting()) {
            // A disabled slider ignores the release of the mouse, and would think for ever that its thumb is held.
            slider.updateUI();
            slider.setValueIsAdjusting(false);
        }
        int length = (int) (axis.to() - axis.from());
        int value = (int) Math.max(0, Math.min(length, playhead.tick() - axis.from()));
        slider.getModel().setRangeProperties(value, 0, 0, length, slider.getValueIsAdjusting());
        slider.setEnabled(scrubbing);
        updating = false;
    }

    private JScrollPane addScrolling(JComponent rows, int row) {
        Column column = new Column("0", 0);
        column.put(rows);
        JScrollPane pane = column.scrolling();
        add(pane, "cell 0 " + row + " 2 1, growx, wmin 0, hmin pref");
        return pane;
    }

    private void giveRoom(JScrollPane pane, int height) {
        pane.setVisible(height > 0);
        Dimension room = new Dimension(0, height);
        if (!room.equals(pane.getPreferredSize())) {
            pane.setPreferredSize(room);
            pane.revalidate();
            revalidate();
        }
    }

    private static String describeMode(Snapshot snapshot) {
        if (snapshot.isLive()) {
            return snapshot.isRecording() ? "Recording: physics on" : "Live: not recording";
        }
        return snapshot.isScrubbing() ? "Reproduce: physics off" : "Stopped";
    }

    private String status(@Nullable Recording recording) {
        String moment = Ui.time(playhead.tick()) + " · frame " + playhead.tick();
        if (recording == null) {
            return moment;
        }
        long dropped = recording.about().droppedFrames();
        String place = moment + (playhead.snapshot().isScrubbing() ? " of " + recording.lastTick() : "");
        String budget = dropped > 0 ? " · budget reached: the oldest " + Ui.time(dropped) + " went" : "";
        String whole = place + " · " + Ui.bytes(sizeOf(recording)) + budget;
        return status.getFontMetrics(status.getFont()).stringWidth(whole) <= status.getWidth() ? whole : place + budget;
    }

    private long sizeOf(Recording recording) {
        if (!recording.equals(measured)) {
            measured = recording;
            size = (playhead.snapshot().isScrubbing() ? recording.sizes() : recording.sizesSoFar()).total();
        }
        return size;
    }

    private void sliderMoved() {
        if (!updating) {
            int value = slider.getValue();
            boolean held = slider.getValueIsAdjusting();
            playhead.seek(axis.from() + value);
            playhead.setDragging(held);
        }
    }
}
