package timebox.api;

/** A callback or a waiting pickup request, which can be cancelled. */
public interface Subscription {
    /** Stops it from being called. Cancelling twice does nothing. */
    void cancel();
}
