package timebox.ui.canvas;

/**
 * What the window tells a canvas about its height.
 *
 * @param layout changes when the scene should be fitted anew, as when the window is resized; a lane or a caption does
 *     not change it
 * @param spare the pixels that lanes and captions are still likely to take
 */
public record CanvasRoom(Object layout, int spare) {}
