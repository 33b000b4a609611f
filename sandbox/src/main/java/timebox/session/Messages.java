package timebox.session;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import timebox.session.async.Alarm;
import timebox.session.async.Clock;

/** Passes messages to the user, and knows which one is showing. Use it on the UI thread. */
public final class Messages {
    private static final Duration INFO_TIME = Duration.ofSeconds(5);
    private static final Duration NOTICE_TIME = Duration.ofSeconds(20);

    private final List<Consumer<Message>> listeners = new ArrayList<>();
    private final Alarm expiry;
    private Message last = Message.CLEAR;

    public Messages(Clock clock) {
        expiry = new Alarm(clock, this::dismiss);
    }

    /** Shows a message in place of the last. An error stays until it is dismissed, and any other goes after a while. */
    public void post(Message message) {
        last = message;
        switch (message.kind()) {
            case INFO -> expiry.set(INFO_TIME);
            case NOTICE -> expiry.set(NOTICE_TIME);
            case CLEAR, ERROR -> expiry.cancel();
        }
        listeners.forEach(listener -> listener.accept(message));
    }

    public void dismiss() {
        post(Message.CLEAR);
    }

    Optional<Message> showing() {
        return Optional.of(last).filter(message -> message.kind() != Message.Kind.CLEAR);
    }

    /** Calls back with every message, and with {@link Message#CLEAR} when one goes. */
    public void onMessage(Consumer<Message> listener) {
        listeners.add(listener);
    }
}
