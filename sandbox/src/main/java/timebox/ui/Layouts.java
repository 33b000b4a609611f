package timebox.ui;

import java.awt.BorderLayout;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.SwingUtilities;
import timebox.session.LessonView;
import timebox.session.Panel;
import timebox.session.Preferences;
import timebox.session.Session;
import timebox.ui.drawer.Drawer;
import timebox.ui.hall.FullScreen;
import timebox.ui.hall.HallPanel;
import timebox.ui.kit.Split;
import timebox.ui.lesson.LessonColumn;
import timebox.ui.side.SidePanel;
import timebox.ui.timeline.TimelinePanel;

/** Arranges the window's parts in the usual layout or in presentation mode, and switches between the two. */
final class Layouts {
    // The least widths of the columns, in font sizes.
    private static final double CONTROLS = 13.5;
    private static final double LESSON = 25;
    private static final double SIDE = 23;

    /** The parts that are arranged. */
    record Parts(
            JMenuBar menus,
            JComponent toolbar,
            JComponent controls,
            LessonColumn lesson,
            CanvasPane canvas,
            SidePanel side,
            Drawer drawer,
            TimelinePanel timeline,
            HallPanel hall,
            Toasts toasts) {}

    private final JFrame window;
    private final Session session;
    private final Preferences preferences;
    private final Appearance appearance;
    private final Parts parts;
    private final FullScreen fullScreen;
    private final JPanel usual = new JPanel(new BorderLayout());
    private final Split column;
    private final Split stage;
    private final Split above;
    private final Split whole;
    private boolean presenting;

    Layouts(JFrame window, Session session, Preferences preferences, Appearance appearance, Parts parts) {
        this.window = window;
        this.session = session;
        this.preferences = preferences;
        this.appearance = appearance;
        this.parts = parts;
        fullScreen = new FullScreen(window);

        column = new Split(JSplitPane.VERTICAL_SPLIT, parts.lesson(), parts.controls(), 0.6);
        stage = split("controls", JSplitPane.HORIZONTAL_SPLIT, column, parts.canvas(), 0.265);
        above = split("drawer", JSplitPane.VERTICAL_SPLIT, stage, parts.drawer().body(), 0.55);
        JPanel left = new JPanel(new BorderLayout());
        left.add(above);
        left.add(parts.drawer().tabs(), BorderLayout.SOUTH);
        whole = split("side", JSplitPane.HORIZONTAL_SPLIT, left, parts.side(), 0.7);
        whole.setLeast(0, SIDE);
        usual.add(parts.toolbar(), BorderLayout.NORTH);
        usual.add(whole);
        usual.add(parts.timeline(), BorderLayout.SOUTH);
        window.setContentPane(parts.toasts());
        arrangeAsUsual();
        refresh();

        session.lessons().onChange(this::refresh);
        session.panels().onChange(this::showFixInTheDrawer);
        session.playhead().watch(now -> now.snapshot().walk().isPresent(), this::showInspectorForAWalk);
        appearance.onChange(this::refresh);
        window.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentShown(ComponentEvent event) {
                refresh();
            }

            @Override
            public void componentResized(ComponentEvent event) {
                appearance.setWindowSize(window.getSize());
            }
        });
    }

    /** Gives the screen back. Call it before the window is disposed of. */
    void close() {
        fullScreen.set(false);
    }

    private void refresh() {
        Optional<LessonView> lesson = session.lessons().view();
        parts.controls()
                .setVisible(!appearance.hidesControls()
                        && lesson.map(LessonView::isUsersTurn).orElse(true));
        column.setVisible(lesson.isPresent() || parts.controls().isVisible());
        stage.setLeast(lesson.isPresent() ? LESSON : CONTROLS, 0);
        Stream.of(column, stage).forEach(JComponent::revalidate);
        if (presenting != appearance.isPresenting()) {
            presenting = appearance.isPresenting();
            if (presenting) {
                arrangeForTheHall();
            } else {
                arrangeAsUsual();
            }
            // The parts that were out of the window have missed any change of theme or font.
            SwingUtilities.updateComponentTreeUI(window);
            session.playhead().refresh();
        }
        if (window.isShowing()) {
            fullScreen.set(presenting);
        }
    }

    private void arrangeAsUsual() {
        stage.setRightComponent(parts.canvas());
        whole.setRightComponent(parts.side());
        window.setJMenuBar(parts.menus());
        parts.canvas()
                .setSurroundings(
                        () -> List.of(
                                usual.getSize(),
                                parts.toolbar().getHeight(),
                                parts.drawer().body().isVisible(),
                                above.chosenShare()),
                        parts.timeline()::heightOfRows);
        show(usual, () -> SwingUtilities.convertRectangle(whole, parts.side().getBounds(), usual));
    }

    private void arrangeForTheHall() {
        if (session.lessons().view().isEmpty()) {
            session.panels().show(Panel.NONE);
        }
        window.setJMenuBar(null);
        parts.hall().takeOver();
        show(parts.hall(), parts.hall()::roomForMessages);
    }

    private void show(JComponent layout, Supplier<Rectangle> roomForMessages) {
        parts.canvas().presentBeside(presenting ? parts.side() : null);
        parts.side().setAlone(presenting);
        parts.toasts().floatOver(layout, roomForMessages);
        parts.canvas().view().requestFocusInWindow();
    }

    private void showFixInTheDrawer() {
        if (!presenting && session.panels().chosen() == Panel.FIX) {
            parts.drawer().open("source");
        } else if (session.lessons().view().isPresent()) {
            parts.drawer().close("source");
        }
    }

    /** A walk through a load is about the flags and requests, so it is not left without a panel. */
    private void showInspectorForAWalk(boolean walking) {
        if (walking && session.lessons().view().isEmpty() && session.panels().chosen() == Panel.NONE) {
            session.panels().show(Panel.INSPECTOR);
        }
    }

    private Split split(String name, int orientation, JComponent first, JComponent second, double usualShare) {
        Split split = new Split(orientation, first, second, usualShare);
        double remembered = preferences.number("split." + name, 0, 0, 1);
        if (remembered > 0) {
            split.choose(remembered);
        }
        split.addPropertyChangeListener(
                JSplitPane.DIVIDER_LOCATION_PROPERTY,
                event -> split.chosenShare().ifPresent(share -> preferences.put("split." + name, share)));
        return split;
    }
}
