package timebox.session;

import java.util.ArrayList;
import java.util.List;

/** The callbacks of something that changes. */
final class Listeners {
    private final List<Runnable> listeners = new ArrayList<>();

    void add(Runnable listener) {
        listeners.add(listener);
    }

    void fire() {
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
