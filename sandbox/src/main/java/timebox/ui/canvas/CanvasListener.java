package timebox.ui.canvas;

import org.jspecify.annotations.Nullable;

/** Is told what the user does on the canvas, on the Swing thread. Positions are in the world, in metres. */
public interface CanvasListener {
    /** An object was clicked or grabbed, or empty space (null) was clicked. The canvas already shows it as selected. */
    void select(@Nullable String id);

    /** A drag of a dynamic body began at this point of it. */
    void grab(String id, float x, float y);

    void dragTo(float x, float y);

    /** Follows each {@link #grab} exactly once. */
    void release();

    /** The mouse moved over a scene that takes the pointer. */
    default void point(float x, float y) {}

    /** The button went down or up in such a scene. */
    default void pressPointer(boolean down) {}
}
