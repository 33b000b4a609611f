package timebox.ui.canvas;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import org.jbox2d.dynamics.BodyType;
import org.jspecify.annotations.Nullable;
import timebox.frame.Figure;
import timebox.frame.Picture;

/**
 * Handles the mouse on the canvas: a click selects, a drag pulls a body or pans, and the wheel zooms. A running scene
 * that takes the pointer gets the left button instead, and the right button or Alt then selects and drags.
 */
final class CanvasMouse extends MouseAdapter {
    private static final int SLOP = 3; // pixels that the mouse may move during a click
    private static final double PIXELS_PER_NOTCH = 40;
    private static final double ZOOM_PER_NOTCH = 1.15;

    private enum Phase {
        IDLE,
        PRESSED,
        PANNING,
        HOLDING,
        /** The scene has the press. */
        POINTING
    }

    private final CanvasView canvas;
    private final CanvasListener listener;
    private boolean draggable;
    private Phase phase = Phase.IDLE;
    private int button;
    private Point2D last = new Point2D.Double();
    private @Nullable Figure pressed;

    /** Where the press was in the pressed body's own frame, as the body may move on before the drag begins. */
    private Point2D grip = new Point2D.Double();

    CanvasMouse(CanvasView canvas, CanvasListener listener) {
        this.canvas = canvas;
        this.listener = listener;
    }

    void setDraggable(boolean value) {
        draggable = value;
        if (!value && (isHolding() || phase == Phase.POINTING)) {
            finish();
        }
    }

    boolean isHolding() {
        return phase == Phase.HOLDING;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        canvas.requestFocusInWindow();
        if (phase != Phase.IDLE && event.getButton() != button) {
            return;
        }
        finish(); // The last press may have had no release, if a dialog opened meanwhile.
        phase = Phase.PRESSED;
        button = event.getButton();
        last = event.getPoint();
        if (sceneHasPointer() && button == MouseEvent.BUTTON1 && !event.isAltDown()) {
            phase = Phase.POINTING;
            listener.point(worldX(event), worldY(event));
            listener.pressPointer(true);
            return;
        }
        pressed = picksBodies() ? canvas.figureAt(event).orElse(null) : null;
        if (pressed != null) {
            Picture picture = canvas.picture();
            int index = picture.indexOf(pressed.id());
            grip = turned(worldX(event) - picture.x(index), worldY(event) - picture.y(index), -picture.angle(index));
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        if (sceneHasPointer()) {
            listener.point(worldX(event), worldY(event));
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (phase == Phase.PRESSED && last.distance(event.getPoint()) > UIScale.scale(SLOP)) {
            beginDrag();
        }
        if (phase == Phase.POINTING) {
            mouseMoved(event);
        } else if (phase == Phase.HOLDING) {
            listener.dragTo(worldX(event), worldY(event));
        } else if (phase == Phase.PANNING) {
            canvas.look(canvas.viewport().panned(event.getX() - last.getX(), event.getY() - last.getY()));
            last = event.getPoint();
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (event.getButton() == button) {
            if (phase == Phase.PRESSED && picksBodies()) {
                select(pressed == null ? null : pressed.id());
            }
            finish();
        }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        if (event.isShiftDown()) { // Java reports sideways scrolling as the wheel with Shift.
            canvas.pan(-PIXELS_PER_NOTCH * event.getPreciseWheelRotation(), 0);
            return;
        }
        canvas.look(canvas.viewport()
                .zoomed(Math.pow(ZOOM_PER_NOTCH, -event.getPreciseWheelRotation()), event.getX(), event.getY()));
    }

    private void beginDrag() {
        Figure body = pressed;
        Picture picture = canvas.picture();
        int index = body == null ? -1 : picture.indexOf(body.id());
        if (draggable && body != null && index >= 0 && body.type() == BodyType.DYNAMIC) {
            Point2D offset = turned(grip.getX(), grip.getY(), picture.angle(index));
            select(body.id());
            phase = Phase.HOLDING;
            canvas.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
            listener.grab(
                    body.id(), (float) (picture.x(index) + offset.getX()), (float) (picture.y(index) + offset.getY()));
        } else {
            phase = Phase.PANNING;
            canvas.setCursor(Cursor.getPredefinedCursor(Cursor.MOVE_CURSOR));
        }
    }

    private void finish() {
        boolean held = isHolding();
        boolean pointed = phase == Phase.POINTING;
        phase = Phase.IDLE;
        canvas.setCursor(null);
        if (held) {
            listener.release();
        } else if (pointed) {
            listener.pressPointer(false);
        }
    }

    boolean sceneHasPointer() {
        return draggable && canvas.picture().overlay().pointer() != null;
    }

    private boolean picksBodies() {
        return button == MouseEvent.BUTTON1 || (button == MouseEvent.BUTTON3 && sceneHasPointer());
    }

    private void select(@Nullable String id) {
        canvas.setSelected(id);
        listener.select(id);
    }

    private float worldX(MouseEvent event) {
        return (float) canvas.viewport().worldX(event.getX());
    }

    private float worldY(MouseEvent event) {
        return (float) canvas.viewport().worldY(event.getY());
    }

    private static Point2D turned(double x, double y, double angle) {
        return new Point2D.Double(x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle));
    }
}
