package timebox.ui.hall;

import java.awt.Frame;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsDevice;
import java.awt.Rectangle;
import javax.swing.JFrame;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/** Makes a window cover the screen that it is on, and puts it back. */
public final class FullScreen {
    private record Before(GraphicsDevice screen, Rectangle bounds, int state) {}

    private final JFrame window;
    private @Nullable Before before;

    public FullScreen(JFrame window) {
        this.window = window;
    }

    public void set(boolean on) {
        if (on && before == null) {
            GraphicsConfiguration screen = window.getGraphicsConfiguration();
            before = new Before(screen.getDevice(), window.getBounds(), window.getExtendedState());
            if (SystemUtils.IS_OS_WINDOWS) {
                redecorate(false, screen.getBounds(), Frame.NORMAL);
            } else {
                screen.getDevice().setFullScreenWindow(window);
            }
        } else if (!on && before != null) {
            Before back = before;
            before = null;
            if (SystemUtils.IS_OS_WINDOWS) {
                redecorate(true, back.bounds(), back.state());
            } else {
                back.screen().setFullScreenWindow(null);
            }
        }
    }

    /**
     * Stands in for Java's own full screen, which on Windows keeps the title bar and minimizes the window whenever
     * another is clicked. A window's frame can be changed only while it has no native window.
     */
    private void redecorate(boolean decorated, Rectangle bounds, int state) {
        window.setVisible(false);
        window.removeNotify();
        window.setUndecorated(!decorated);
        window.setExtendedState(state);
        window.setBounds(bounds);
        window.setVisible(true);
    }
}
