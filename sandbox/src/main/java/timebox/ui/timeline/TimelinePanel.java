package timebox.ui.timeline;

import java.awt.Dimension;
import java.awt.Insets;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import timebox.session.Playhead;
import timebox.session.Recordings;
import timebox.session.Snapshot;
import timebox.timeline.Recording;
import timebox.timeline.history.TakeLine;
import timebox.ui.kit.Column;
import timebox.ui.kit.EdgeLine;
import timebox.ui.kit.Ui;

/** Record, the slider and the lanes. It says in words which mode the time player is in. */
@SuppressWarnings("serial")
public final class TimelinePanel extends JPanel {
    private static final String RECORD_STYLE =
            "font: bold; background: #c23b12; foreground: #fff; hoverBackground: #d4481c;"
                    + " pressedBackground: #a3300d; focusedBackground: #c23b12; borderColor: #c23b12";
    private static final int GUTTER = 182; // for the mode and the lanes' names
    private static final int MOST_LANES_IN_VIEW = 4;

    private final Playhead playhead;

    private final JButton record;
    private final JButton resume;
    private final List<JButton> offers; // shown only while they apply
    private final List<JButton> transport;
    private final JLabel mode = Ui.label("", "font: bold");
    private final JLabel status = Ui.label("", Ui.MUTED);
    private final JSlider slider = Ui.noFocusOnClick(new JSlider(0, 0, 0));
    private final LanesView lanes;
    private final JScrollPane lanesPane;
    private boolean updating;
    private @Nullable Recording measured;
    private long size;

    public TimelinePanel(Playhead playhead, Recordings recordings, TimeCommands commands) {
        super(new MigLayout(
                "insets 6 10 4 10, gap 0 2, hidemode 3, novisualpadding", "[" + GUTTER + "!][0:0,grow,fill]"));
        this.playhead = playhead;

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
        add(record, "w " + (GUTTER - 12) + "!, h 28!");
        add(resume, "cell 0 0, w " + (GUTTER - 12) + "!, h 28!");
        add(row, "cell 1 0");
        add(mode, "cell 0 1, wmin 0");
        add(slider, "cell 1 1, wmin 0");

        lanes = new LanesView(playhead, recordings, GUTTER, slider::getWidth);
        Column column = new Column("0", 0);
        column.put(lanes);
        lanesPane = column.scrolling();

        add(lanesPane, "cell 0 2 2 1, growx, wmin 0, hmin pref");
        playhead.onChange(this::refresh);
        status.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                refresh(); // The size is left out where it does not fit.
            }
        });
        refresh();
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

        updating = true;
        long first = playhead.line().map(TakeLine::firstTick).orElse(0L);
        int length = recording == null ? 0 : (int) (recording.lastTick() - first);
        slider.getModel()
                .setRangeProperties(
                        snapshot.isScrubbing() ? (int) (playhead.tick() - first) : length,
                        0,
                        0,
                        length,
                        slider.getValueIsAdjusting());
        slider.setEnabled(snapshot.isScrubbing());
        updating = false;

        int rows = Math.min(lanes.refresh(), MOST_LANES_IN_VIEW);
        Dimension room = new Dimension(0, rows * lanes.rowHeight());
        if (!room.equals(lanesPane.getPreferredSize())) {
            lanesPane.setPreferredSize(room);
            lanesPane.revalidate();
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
            playhead.line().ifPresent(line -> playhead.seek(line.firstTick() + value));
            playhead.setDragging(held);
        }
    }
}
