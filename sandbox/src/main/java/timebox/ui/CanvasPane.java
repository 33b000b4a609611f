package timebox.ui;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import timebox.engine.Input;
import timebox.physics.state.Point;
import timebox.session.Cues;
import timebox.session.Message;
import timebox.session.Messages;
import timebox.session.Playhead;
import timebox.session.Preferences;
import timebox.session.RewindKey;
import timebox.session.Selection;
import timebox.session.Session;
import timebox.session.SessionState;
import timebox.session.Snapshot;
import timebox.session.TakeComparison;
import timebox.session.TakeLabel;
import timebox.session.Transport;
import timebox.ui.canvas.CanvasFrame;
import timebox.ui.canvas.CanvasListener;
import timebox.ui.canvas.CanvasRoom;
import timebox.ui.canvas.CanvasView;
import timebox.ui.canvas.SideBySide;
import timebox.ui.kit.EdgeLine;
import timebox.ui.kit.Ui;
import timebox.ui.timeline.TakeCommands;

/** The canvas, with a second take over or beside it, and the margin and the caption under it. */
@SuppressWarnings("serial")
final class CanvasPane extends JPanel implements CanvasListener {
    private static final int TRAIL_TICKS = 48;
    private static final int TRAIL_STEP = 4;

    /** The height that is kept spare for lanes and captions, in font sizes. */
    private static final int SPARE = 7;

    private final Playhead playhead;
    private final Selection selection;
    private final Transport transport;
    private final TakeComparison comparison;
    private final Cues cues;
    private final RewindKey rewindKey;
    private final Preferences preferences;
    private final CanvasView view;
    private final CanvasView second;
    private final SideBySide views;
    private final CanvasFrame frame;
    private final JPanel actions = new JPanel(new MigLayout("insets 0, gap 0, aligny center, novisualpadding"));
    private final JComponent caption;
    private Supplier<CanvasRoom> surroundings = () -> new CanvasRoom("", 0);
    private List<Object> fitted = List.of();

    CanvasPane(Session session, TakeCommands takes, Preferences preferences, Messages messages, CaptionBar caption) {
        super(new BorderLayout());
        playhead = session.playhead();
        selection = session.selection();
        transport = session.transport();
        comparison = session.comparison();
        cues = session.cues();
        rewindKey = session.rewindKey();
        this.preferences = preferences;
        this.caption = caption;
        Consumer<String> notices = notice -> messages.post(Message.notice(notice));
        view = new CanvasView(this, this::room, notices);
        second = Ui.named(new CanvasView(this, this::room, notices), "second-canvas", "The second take");
        views = new SideBySide(view, second);
        Stream.of(takes.sideBySide, takes.swapGhost, takes.dropGhost)
                .map(Ui::iconTool)
                .forEach(actions::add);
        frame = new CanvasFrame(views, actions);
        setBorder(new EdgeLine(0, 1, 0, 0));
        add(frame);
        selection.onChange(this::refresh);
        playhead.onChange(this::refresh);
        cues.onExpiry(this::refresh);
        askForContacts();
    }

    /**
     * Says what else decides the canvas's height.
     *
     * @param layout changes when the scene should be fitted anew
     * @param taken returns the pixels that the timeline's rows take
     */
    void setSurroundings(Supplier<Object> layout, IntSupplier taken) {
        surroundings = () -> new CanvasRoom(layout.get(), SPARE * getFont().getSize() - taken.getAsInt());
    }

    CanvasView view() {
        return view;
    }

    /** Takes the layout of presentation mode, with a panel beside the scene. With null it takes the usual one. */
    void presentBeside(@Nullable JComponent panel) {
        if (panel != null) {
            remove(caption); // Presentation mode has its own.
        } else {
            add(caption, BorderLayout.SOUTH);
        }
        frame.setBeside(panel);
    }

    /** Returns whether an overlay is on: "velocities", "contacts" or "trails". */
    boolean shows(String overlay) {
        return preferences.flag("overlay." + overlay);
    }

    void toggle(String overlay) {
        preferences.put("overlay." + overlay, !shows(overlay));
        askForContacts();
    }

    @Override
    public void select(@Nullable String id) {
        selection.select(id);
    }

    @Override
    public void grab(String id, float x, float y) {
        transport.send(new Input.Grab(id, new Point(x, y)));
    }

    @Override
    public void dragTo(float x, float y) {
        transport.send(new Input.DragTo(new Point(x, y)));
    }

    @Override
    public void release() {
        transport.send(new Input.Release());
    }

    @Override
    public void point(float x, float y) {
        transport.send(new Input.MovePointer(new Point(x, y)));
    }

    @Override
    public void pressPointer(boolean down) {
        transport.send(new Input.PressPointer(down));
    }

    private void askForContacts() {
        transport.setWithContacts(shows("contacts"));
    }

    private void refresh() {
        Snapshot now = playhead.snapshot();
        view.show(playhead.picture(), playhead.tick());
        List<Object> subject = List.of(
                now.scene().id(),
                playhead.frame().picture().overlay().camera() == null
                        ? ""
                        : now.run().options());
        if (!subject.equals(fitted)) {
            fitted = subject;
            view.fit();
        }
        showSecondTake();
        view.setSelected(selection.body().orElse(null));
        view.setDraggable(now.isRunning());
        view.setVelocities(shows("velocities") ? playhead.pictureBefore(1).orElse(null) : null);
        view.setContacts(shows("contacts") ? playhead.contacts() : List.of());
        view.setTrails(
                shows("trails")
                        ? IntStream.iterate(TRAIL_TICKS, ago -> ago > 0, ago -> ago - TRAIL_STEP)
                                .mapToObj(playhead::pictureBefore)
                                .flatMap(Optional::stream)
                                .toList()
                        : List.of());
        frame.showBadge(rewindKey.isRewinding() ? "◀◀ rewinding" : badge(now.state()));
        frame.showCue(cues.showing().orElse(null));
    }

    private void showSecondTake() {
        TakeComparison.Result two = comparison.now().orElse(null);
        actions.setVisible(two != null && !Ui.isPresenting());
        view.setGhost(two != null && two.atThisTick() && !two.sideBySide() ? two.picture() : null);
        if (two == null) {
            views.showOne();
            frame.showTakes("", "", hint());
        } else if (two.sideBySide()) {
            second.show(two.picture(), two.tick());
            second.setSelected(selection.body().orElse(null));
            TakeLabel other = two.second();
            views.showTwo(
                    two.current(),
                    two.atThisTick() ? other : new TakeLabel(other.name() + ", at frame " + two.tick(), other.side()));
            frame.showTakes("", "", two.summary());
        } else {
            views.showOne();
            TakeLabel ghost = two.second();
            if (two.atThisTick() || !Ui.isPresenting()) {
                String name = ghost.side() == two.current().side() ? ghost.name() : ghost.text();
                frame.showTakes(two.current().text(), "Ghost: " + name, two.summary());
            } else {
                frame.showTakes(two.current().text(), "", ""); // A hall need not read of a ghost that is not there.
            }
        }
    }

    private String hint() {
        if (!playhead.snapshot().isRunning()) {
            return "";
        } else if (playhead.picture().overlay().pointer() != null) {
            return "The right button selects and drags. Hold Backspace to go back.";
        }
        return playhead.inspection().keys().isEmpty() ? "" : "Hold Backspace to go back in time.";
    }

    private CanvasRoom room() {
        if (Ui.isPresenting()) {
            return new CanvasRoom(view.getSize(), 0);
        }
        CanvasRoom around = surroundings.get();
        return new CanvasRoom(
                List.of(around.layout(), getFont().getSize()),
                around.spare() - (caption.isVisible() ? caption.getHeight() : 0));
    }

    private static String badge(SessionState state) {
        if (state instanceof SessionState.Empty) {
            return "no scene is open";
        } else if (state instanceof SessionState.Failed) {
            return "stopped by an error";
        } else if (state instanceof SessionState.Scrubbing) {
            return "physics off";
        } else if (state instanceof SessionState.InsideLoad) {
            return "inside a load";
        } else if (state instanceof SessionState.Live live) {
            String slowed = String.format(Locale.ROOT, "too heavy for real time: slowed to %.2f×", live.slowedTo());
            return live.paused() ? (Ui.isPresenting() ? "" : "paused") : live.slowedTo() > 0 ? slowed : "";
        }
        throw new IllegalStateException("no case for " + state);
    }
}
