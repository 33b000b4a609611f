package timebox.ui;

import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.Arrays;
import javax.swing.JFrame;
import javax.swing.Timer;
import timebox.session.Preferences;

/** Remembers the window's position and size, and restores them within the screens that are connected now. */
final class WindowPlace {
    private static final Dimension USUAL = new Dimension(1280, 800);
    private static final Dimension SMALLEST = new Dimension(720, 480);
    private static final int FAR = 100_000;
    private static final int SETTLE_MILLIS = 300;

    private WindowPlace() {}

    /** Puts the window where it last was, and from then on remembers each move, in case the process is killed. */
    static void restoreAndTrack(JFrame window, Preferences preferences) {
        restore(window, preferences);
        // Waits for the move to end, as a window that is being maximized gets its new size before its new state.
        Timer settled = new Timer(SETTLE_MILLIS, event -> remember(window, preferences));
        settled.setRepeats(false);
        window.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentMoved(ComponentEvent event) {
                settled.restart();
            }

            @Override
            public void componentResized(ComponentEvent event) {
                settled.restart();
            }
        });
    }

    private static void restore(JFrame window, Preferences preferences) {
        Rectangle usable = usable(window.getGraphicsConfiguration());
        int width = (int) preferences.number("width", USUAL.width, SMALLEST.width, FAR);
        int height = (int) preferences.number("height", USUAL.height, SMALLEST.height, FAR);
        Rectangle wanted = new Rectangle(
                (int) preferences.number("x", usable.getCenterX() - width / 2.0, -FAR, FAR),
                (int) preferences.number("y", usable.getCenterY() - height / 2.0, -FAR, FAR),
                width,
                height);
        Rectangle screen = Arrays.stream(
                        GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
                .map(GraphicsDevice::getDefaultConfiguration)
                .map(WindowPlace::usable)
                .filter(area -> area.contains(wanted.getCenterX(), wanted.getCenterY()))
                .findFirst()
                .orElse(usable);
        wanted.setSize(Math.min(width, screen.width), Math.min(height, screen.height));
        wanted.setLocation(
                Math.max(screen.x, Math.min(wanted.x, screen.x + screen.width - wanted.width)),
                Math.max(screen.y, Math.min(wanted.y, screen.y + screen.height - wanted.height)));
        window.setMinimumSize(
                new Dimension(Math.min(SMALLEST.width, screen.width), Math.min(SMALLEST.height, screen.height)));
        window.setBounds(wanted);
        if (preferences.flag("maximized")) {
            window.setExtendedState(Frame.MAXIMIZED_BOTH);
        }
    }

    static void remember(JFrame window, Preferences preferences) {
        if (preferences.flag("presentation")) {
            return; // The window covers the screen, and will go back to where it was.
        }
        boolean maximized = (window.getExtendedState() & Frame.MAXIMIZED_BOTH) == Frame.MAXIMIZED_BOTH;
        preferences.put("maximized", maximized);
        if (!maximized) {
            preferences.put("x", window.getX());
            preferences.put("y", window.getY());
            preferences.put("width", window.getWidth());
            preferences.put("height", window.getHeight());
        }
    }

    private static Rectangle usable(GraphicsConfiguration screen) {
        Rectangle all = screen.getBounds();
        Insets bars = Toolkit.getDefaultToolkit().getScreenInsets(screen);
        return new Rectangle(
                all.x + bars.left,
                all.y + bars.top,
                all.width - bars.left - bars.right,
                all.height - bars.top - bars.bottom);
    }
}
