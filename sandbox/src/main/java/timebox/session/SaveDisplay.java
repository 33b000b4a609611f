package timebox.session;

import org.jspecify.annotations.Nullable;

/**
 * Shows the save of the moment under the playhead.
 *
 * @param <D> a save's text, made ready to show
 */
public interface SaveDisplay<D> {
    /**
     * Makes a text ready to show. It is called on a background thread, since a save can be large.
     *
     * @param earlier the save shown before, if changes since then should be marked
     */
    D prepare(String text, @Nullable D earlier);

    /**
     * Shows a save, on the UI thread.
     *
     * @param loadable false for a preview, and for the reason why there is no save
     */
    void show(D save, String status, boolean loadable);

    /** Returns whether anything on screen needs the save. A recorded frame's is not replayed while nothing does. */
    default boolean isNeeded() {
        return true;
    }
}
