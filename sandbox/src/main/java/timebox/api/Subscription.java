package timebox.api;

/** A callback that has been signed up, or a request that waits. */
public interface Subscription {
    /** Stops it from being called. Cancelling twice does nothing. */
    void cancel();
}
