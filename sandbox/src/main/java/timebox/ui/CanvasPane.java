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
import timebox.ui.canvas.CanvasListener;
import timebox.ui.canvas.CanvasView;
import timebox.ui.kit.Rule;
import timebox.ui.session.Message;
import timebox.ui.session.Snapshot;
import timebox.ui.session.Viewing;
import timebox.ui.session.Workbench;
import timebox.ui.timeline.TimeCommands;

/** The canvas, with the messages that float over it and the caption under it. */
@SuppressWarnings("serial")
final class CanvasPane extends JPanel implements CanvasListener {
    private static final int TRAIL_TICKS = 48;
    private static final int TRAIL_STEP = 4;

    private final Workbench bench;
    private final CanvasView view;
    private List<Object> fitted = List.of();

    CanvasPane(Workbench bench, TimeCommands time, Runnable giveUp) {
        super(new BorderLayout());
        this.bench = bench;
        view = new CanvasView(this, notice -> bench.tell(Message.notice(notice)));
        setBorder(new Rule(0, 1, 0, 0));
        add(new Toasts(bench, view, giveUp));
        add(new CaptionBar(bench, time), BorderLayout.SOUTH);
        bench.viewing().onChange(this::refresh);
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
        return bench.preferences().flag("overlay." + overlay);
    }

    void toggle(String overlay) {
        bench.preferences().put("overlay." + overlay, !shows(overlay));
        askForContacts();
    }

    @Override
    public void select(@Nullable String id) {
        bench.viewing().select(id);
    }

    @Override
    public void grab(String id, float x, float y) {
        send(new Input.Grab(id, new Point(x, y)));
    }

    @Override
    public void dragTo(float x, float y) {
        send(new Input.DragTo(new Point(x, y)));
    }

    @Override
    public void release() {
        send(new Input.Release());
    }

    private void askForContacts() {
        boolean contacts = shows("contacts");
        bench.driver().set("contacts", session -> session.setWithContacts(contacts));
    }

    private void send(Input input) {
        bench.driver().tell(session -> session.send(input));
    }

    private void refresh() {
        Viewing viewing = bench.viewing();
        Snapshot now = viewing.snapshot();
        view.show(viewing.picture(), viewing.tick());
        List<Object> subject =
                List.of(now.scene().id(), viewing.frame().picture().overlay().camera() == null ? "" : now.options());
        if (!subject.equals(fitted)) {
            fitted = subject;
            view.fit();
        }
        view.setGhost(viewing.ghost().orElse(null));
        view.setSelected(viewing.selected().orElse(null));
        view.setDraggable(now.isLive() && !now.paused());
        view.setVelocities(shows("velocities") ? viewing.pictureBefore(1).orElse(null) : null);
        view.setContacts(shows("contacts") ? viewing.contacts() : List.of());
        view.setTrails(
                shows("trails")
                        ? IntStream.iterate(TRAIL_TICKS, ago -> ago > 0, ago -> ago - TRAIL_STEP)
                                .mapToObj(viewing::pictureBefore)
                                .flatMap(Optional::stream)
                                .toList()
                        : List.of());
        view.setBadge(
                badge(now) + (viewing.ghost().isEmpty() ? "" : (badge(now).isEmpty() ? "" : " · ") + "with ghost"));
    }

    private static String badge(Snapshot now) {
        if (now.isScrubbing()) {
            return "physics off";
        }
        if (now.failed()) {
            return now.scene().id().isEmpty() ? "no scene is open" : "stopped by an error";
        }
        if (now.walk() != null) {
            return "inside a load";
        }
        if (now.paused()) {
            return "paused";
        }
        return now.slowedTo() > 0
                ? String.format(Locale.ROOT, "too heavy for real time: slowed to %.2f×", now.slowedTo())
                : "";
    }
}
