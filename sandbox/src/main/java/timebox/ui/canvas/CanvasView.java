package timebox.ui.canvas;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JPanel;
import javax.swing.JToolTip;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import javax.swing.UIManager;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import timebox.frame.Figure;
import timebox.frame.Overlay;
import timebox.frame.Picture;
import timebox.paint.FigureIndex;
import timebox.paint.Highlights;
import timebox.paint.Painter;
import timebox.paint.Style;
import timebox.paint.Viewport;
import timebox.physics.state.Point;
import timebox.ui.kit.Ui;

/** Shows a picture, fitted until the user pans or zooms. It paints only when something has changed. */
@SuppressWarnings("serial") // Never serialised.
public final class CanvasView extends JPanel {
    private static final int REACH = 4; // pixels by which a click may miss

    private final Painter painter;
    private final CanvasMouse gestures;
    private Picture picture = new Picture(List.of(), new float[0], Overlay.NONE, Map.of());
    private long tick;
    private Highlights marks = Highlights.NONE;
    private final Framing framing = new Framing();
    private final Supplier<CanvasRoom> room;

    /** The canvas whose view this one shares, and the reverse. */
    private @Nullable CanvasView leader;

    private @Nullable CanvasView follower;

    /** The user's own view, or null while the canvas is fitted. */
    private @Nullable Viewport chosen;

    /** @param notices is told about a sprite that cannot be drawn */
    public CanvasView(CanvasListener listener, Supplier<CanvasRoom> room, Consumer<String> notices) {
        this.room = room;
        painter = new Painter(notice -> SwingUtilities.invokeLater(() -> notices.accept(notice)));
        gestures = new CanvasMouse(this, listener);
        addMouseListener(gestures);
        addMouseMotionListener(gestures);
        addMouseWheelListener(gestures);
        setName("canvas");
        setFocusable(true);
        getAccessibleContext().setAccessibleName("Canvas");
        getAccessibleContext()
                .setAccessibleDescription(
                        "The scene. Click to select, drag to move a body or the view, and scroll to zoom.");
        ToolTipManager.sharedInstance().registerComponent(this);
    }

    /** Makes this canvas show the same part of the world as another. Panning or zooming either moves both. */
    void follow(CanvasView other) {
        leader = other;
        other.follower = this;
    }

    /** Shows the picture of a tick. */
    public void show(Picture shown, long shownTick) {
        if (!shown.equals(picture) || shownTick != tick) {
            picture = shown;
            tick = shownTick;
            if (chosen == null && !gestures.isHolding()) {
                framing.follow(shown);
            }
            repaintBoth();
        }
    }

    public Picture picture() {
        return picture;
    }

    /** Returns all that is drawn besides the picture. */
    public Highlights marks() {
        return marks;
    }

    /** Outlines another take's picture, or none. */
    public void setGhost(@Nullable Picture ghost) {
        mark(marks.withGhost(ghost));
    }

    /** Draws velocities, worked out from the picture of one tick before; null draws none. */
    public void setVelocities(@Nullable Picture previous) {
        mark(marks.withPrevious(previous));
    }

    /** Marks the places where bodies touch. */
    public void setContacts(List<Point> contacts) {
        mark(marks.withContacts(contacts));
    }

    /** Draws trails through earlier pictures, oldest first. */
    public void setTrails(List<Picture> earlier) {
        mark(marks.withTrails(earlier));
    }

    /** Draws a ring around an object, without telling the listener. */
    public void setSelected(@Nullable String id) {
        mark(marks.withSelected(id));
    }

    /** Lets the user drag dynamic bodies. Turning it off releases one that is held. */
    public void setDraggable(boolean draggable) {
        gestures.setDraggable(draggable);
    }

    /** Fits the shown picture into view, and stays fitted. Call it after showing another scene's first picture. */
    public void fit() {
        chosen = null;
        framing.startOver(picture);
        repaintBoth();
    }

    /** Magnifies about the middle. */
    public void zoom(double factor) {
        look(viewport().zoomed(factor, getWidth() / 2.0, getHeight() / 2.0));
    }

    /** Moves the world by this many pixels. */
    public void pan(double right, double down) {
        look(viewport().panned(right, down));
    }

    /** Returns the part of the world in view, in this component's coordinates. */
    public Viewport viewport() {
        if (leader != null) {
            return leader.viewport().resized(getWidth(), getHeight());
        }
        return chosen == null
                ? framing.viewport(getWidth(), getHeight(), room.get())
                : chosen.resized(getWidth(), getHeight()).panned(0, (chosen.height() - getHeight()) / 2.0);
    }

    @Override
    public Dimension getPreferredSize() {
        return isPreferredSizeSet() ? super.getPreferredSize() : UIScale.scale(new Dimension(640, 400));
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return figureAt(event)
                .filter(figure -> !gestures.sceneHasPointer() && !Ui.isPresenting())
                .map(CanvasView::describe)
                .orElse(null);
    }

    @Override
    public JToolTip createToolTip() {
        return Ui.withoutHtml(super.createToolTip());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D screen = (Graphics2D) graphics.create();
        AffineTransform device = screen.getTransform();
        double density = Math.max(1, device.getScaleX());
        BufferedImage image = painter.paint(picture, tick, viewport().scaled(density), style().scaled(density), marks);
        screen.scale(1 / density, 1 / density);
        screen.drawImage(image, 0, 0, null);
        screen.dispose();
    }

    void look(Viewport view) {
        if (leader != null) {
            leader.look(view);
        } else {
            chosen = view;
            repaintBoth();
        }
    }

    private void repaintBoth() {
        repaint();
        if (follower != null) {
            follower.repaint();
        }
    }

    Optional<Figure> figureAt(MouseEvent event) {
        Viewport view = viewport();
        return new FigureIndex(picture)
                .at(view.worldX(event.getX()), view.worldY(event.getY()), UIScale.scale(REACH) / view.zoom());
    }

    /**
     * Returns the style for the present theme and text size. It is read at each paint, so a change needs no listener.
     */
    private Style style() {
        Font font = UIManager.getFont("Label.font");
        Style style = new Style(FlatLaf.isLafDark(), font.deriveFont(font.getSize2D() * 1.1f), UIScale.scale(1f));
        return (Ui.isPresenting() ? style.forPresentation() : style).within(getWidth(), getHeight());
    }

    private void mark(Highlights changed) {
        if (!changed.equals(marks)) {
            marks = changed;
            repaint();
        }
    }

    private static String describe(Figure figure) {
        String label = figure.look().label();
        String name = StringUtils.abbreviate(figure.id(), 60);
        return label.isBlank() || label.equals(figure.id()) ? name : name + ": " + StringUtils.abbreviate(label, 60);
    }
}
