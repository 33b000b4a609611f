package timebox.ui;

import java.time.Duration;
import javax.swing.Timer;
import timebox.session.async.Clock;

/** Real time, with delayed actions run on the Swing thread. */
final class SwingClock implements Clock {
    @Override
    public long nanoTime() {
        return System.nanoTime();
    }

    @Override
    public void runAfter(Duration delay, Runnable action) {
        Timer timer = new Timer((int) delay.toMillis(), event -> action.run());
        timer.setRepeats(false);
        timer.start();
    }
}
