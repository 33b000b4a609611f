package timebox.ui;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import timebox.engine.Input;
import timebox.physics.state.Point;
import timebox.session.Message;
import timebox.session.Messages;
import timebox.session.Playhead;
import timebox.session.Preferences;
import timebox.session.Selection;
import timebox.session.SessionState;
import timebox.session.Snapshot;
import timebox.session.Transport;
import timebox.ui.canvas.CanvasListener;
import timebox.ui.canvas.CanvasView;
import timebox.ui.kit.EdgeLine;

/** The canvas, with the messages that float over it and the caption under it. */
@SuppressWarnings("serial")
final class CanvasPane extends JPanel implements CanvasListener {
    private static final int TRAIL_TICKS = 48;
    private static final int TRAIL_STEP = 4;

    private final Playhead playhead;
    private final Selection selection;
    private final Transport transport;
    private final Preferences preferences;
    private final CanvasView view;
    private List<Object> fitted = List.of();

    CanvasPane(
            Playhead playhead,
            Selection selection,
            Transport transport,
            Preferences preferences,
            Messages messages,
            Toasts toasts,
            CaptionBar caption) {
        super(new BorderLayout());
        this.playhead = playhead;
        this.selection = selection;
        this.transport = transport;
        this.preferences = preferences;
        view = new CanvasView(this, notice -> messages.post(Message.notice(notice)));
        setBorder(new EdgeLine(0, 1, 0, 0));
        toasts.floatOver(view);
        add(toasts);
        add(caption, BorderLayout.SOUTH);
        selection.onChange(this::refresh);
        playhead.onChange(this::refresh);
        askForContacts();
    }

    CanvasView view() {
        return view;
    }

    void setPresenting(boolean on) {
        view.setPresentation(on);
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
        view.setGhost(playhead.ghost().orElse(null));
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
        view.setBadge(badge(now.state())
                + (playhead.ghost().isEmpty() ? "" : (badge(now.state()).isEmpty() ? "" : " · ") + "with ghost"));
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
            return live.paused() ? "paused" : live.slowedTo() > 0 ? slowed : "";
        }
        throw new IllegalStateException("no case for " + state);
    }
}
