package timebox.paint;

import java.awt.Font;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import timebox.frame.Figure;
import timebox.frame.Overlay;
import timebox.frame.Sprite;
import timebox.physics.state.Geometry;
import timebox.physics.state.Point;

/** Draws the text on a picture: labels, the banner, the HUD, effects and the badge. */
final class TextPainter {
    private static final int MAX_LABELS = 400;
    private static final int MAX_POPUPS = 12;
    private static final int MAX_GHOST_TAGS = 4;
    private static final double MIN_LABEL = 0.6; // of the usual size, on a shape that is small
    private static final double FADE_FROM = 0.7; // of a popup's life
    private static final double HEAD_ROOM = 1.3; // metres from a character's middle to above its head

    private final Surface surface;
    private final ThemeColors colors;
    private final double em;

    /** The areas that text already covers, so that later text does not overlap them. */
    private final List<Rectangle2D> taken = new ArrayList<>();

    private double top; // the first pixel row below the banner
    private double bannerLeft = Double.POSITIVE_INFINITY;

    TextPainter(Surface surface) {
        this.surface = surface;
        colors = surface.colors();
        em = surface.style().font().getSize2D();
    }

    void labels(FigureIndex scene) {
        for (int index : scene.backToFront()) {
            Figure figure = scene.picture().figures().get(index);
            if (!figure.look().label().isBlank() && taken.size() < MAX_LABELS) {
                Sprite sprite = scene.spriteOf(figure);
                FigureTransform place = FigureTransform.inView(scene.picture(), index, surface.view());
                Rectangle2D body = place.bounds(figure, sprite);
                if (place.isUsable() && surface.shows(body)) {
                    label(
                            figure,
                            body,
                            sprite == null && isOneSolid(figure),
                            sprite == null && figure.parts().isEmpty());
                }
            }
        }
    }

    /**
     * Tags the ghost's outlined objects, first those that only the ghost has. Without a tag, the ghost of an item
     * would look like an item that the real character holds. Of a crowd, only sprites get one.
     */
    void ghostTags(FigureIndex ghost, List<Integer> outlined, FigureIndex scene) {
        List<Figure> figures = ghost.picture().figures();
        outlined.stream()
                .filter(index -> outlined.size() <= MAX_GHOST_TAGS || ghost.spriteOf(figures.get(index)) != null)
                .sorted(Comparator.comparing(
                        index -> scene.shows(figures.get(index).id(), index)))
                .limit(MAX_GHOST_TAGS)
                .forEach(index ->
                        ghostTag(ghost, index, !scene.shows(figures.get(index).id(), index)));
    }

    void banner(String text) {
        if (!text.isBlank()) {
            TextBox large = TextBox.of(surface, text, 1.35, Font.BOLD, 2);
            TextBox tag = large.lines().size() == 1 ? large : TextBox.of(surface, text, 1.05, Font.BOLD, 4);
            Rectangle2D box = tag.centredAt(surface.view().width() / 2.0, 0.6 * em + tag.height() / 2);
            tag.paintPlate(box, ThemeColors.faded(colors.ink(), 0.92), ThemeColors.NONE);
            tag.paintText(box, colors.paper());
            top = box.getMaxY();
            bannerLeft = box.getX();
            taken.add(box);
        }
    }

    /**
     * Draws each line on a plate of its own, in the top left corner. A line that the banner is in the way of goes below
     * it.
     */
    void hud(List<String> lines) {
        double y = 0.6 * em;
        for (String line : lines) {
            TextBox tag = TextBox.of(surface, line, 1.05, Font.BOLD, 1);
            y = 0.6 * em + tag.width() > bannerLeft ? Math.max(y, top + em / 4) : y;
            Rectangle2D box = tag.centredAt(0.6 * em + tag.width() / 2, y + tag.height() / 2);
            if (!line.isBlank()) {
                tag.paintPlate(box, ThemeColors.faded(colors.paper(), 0.88), ThemeColors.NONE);
                tag.paintText(box, colors.ink());
                taken.add(box);
            }
            y += tag.height() + em / 6;
        }
    }

    void popups(List<Overlay.Popup> popups, long tick) {
        List<Overlay.Popup> alive = popups.stream()
                .filter(popup -> popup.tick() <= tick && popup.tick() >= tick - Overlay.Popup.TICKS)
                .toList();
        for (Overlay.Popup popup : alive.subList(Math.max(0, alive.size() - MAX_POPUPS), alive.size())) {
            double age = (tick - popup.tick()) / (double) Overlay.Popup.TICKS;
            TextBox tag = TextBox.of(surface, popup.name(), 1.3, Font.BOLD, 1);
            Point at = popup.at();
            Point2D from =
                    at == null ? new Point2D.Double(surface.view().width() / 2.0, top + 5.5 * em) : surface.pixel(at);
            double lift =
                    at == null ? 2 * em : em + within(HEAD_ROOM * surface.view().zoom(), em, 6 * em);
            double x =
                    within(from.getX(), tag.width() / 2 + em / 4, surface.view().width() - tag.width() / 2 - em / 4);
            double y = within(
                    from.getY() - lift - 2 * age * em,
                    top + tag.height() / 2 + em / 4,
                    surface.view().height() - tag.height());
            Rectangle2D box = clear(tag.centredAt(x, y));
            double opacity = Math.min(1, (1 - age) / (1 - FADE_FROM));
            tag.paintPlate(
                    box, ThemeColors.faded(ThemeColors.EFFECT, opacity), ThemeColors.faded(ThemeColors.BLACK, opacity));
            tag.paintText(box, ThemeColors.faded(ThemeColors.BLACK, opacity));
            taken.add(box);
        }
    }

    private void ghostTag(FigureIndex ghost, int index, boolean missing) {
        Figure figure = ghost.picture().figures().get(index);
        FigureTransform place = FigureTransform.inView(ghost.picture(), index, surface.view());
        Rectangle2D body = place.bounds(figure, ghost.spriteOf(figure));
        if (surface.shows(body)) {
            TextBox tag = TextBox.of(surface, missing ? "ghost only: not here" : "ghost", 0.9, Font.BOLD, 1);
            double x = within(
                    body.getX() + tag.width() / 2,
                    tag.width() / 2,
                    surface.view().width() - tag.width() / 2);
            Rectangle2D box = clear(tag.centredAt(x, body.getY() - tag.height() / 2 - em / 2));
            if (missing) {
                crossOut(body);
            }
            tag.paintPlate(box, colors.ghost(), ThemeColors.NONE);
            tag.paintText(box, ThemeColors.textOn(colors.ghost()));
            taken.add(box);
        }
    }

    private void crossOut(Rectangle2D body) {
        double reach = within(Math.min(body.getWidth(), body.getHeight()) / 2, 0.7 * em, 1.5 * em);
        double x = body.getCenterX();
        double y = body.getCenterY();
        for (int color : List.of(colors.paper(), colors.contact())) {
            double width = surface.lines(color == colors.paper() ? 6 : 3.5);
            surface.raster().stroke(x - reach, y - reach, x + reach, y + reach, width, color);
            surface.raster().stroke(x - reach, y + reach, x + reach, y - reach, width, color);
        }
    }

    /** Draws a label: on the object if it is a plain shape with room for it or has no shape, and otherwise above it. */
    private void label(Figure figure, Rectangle2D body, boolean solid, boolean shapeless) {
        TextBox tag = TextBox.of(surface, figure.look().label(), 1, Font.BOLD, 1);
        Rectangle2D box = tag.centredAt(body.getCenterX(), body.getCenterY());
        double size = Math.min(1, Math.min(body.getWidth() / (tag.width() - em / 2), body.getHeight() / em));
        if (solid && size >= MIN_LABEL) {
            TextBox.of(surface, figure.look().label(), size, Font.BOLD, 1)
                    .paintText(box, ThemeColors.textOn(colors.fill(figure)));
        } else {
            box = shapeless ? box : clear(tag.centredAt(body.getCenterX(), body.getY() - tag.height() / 2 - em / 6));
            tag.paintPlate(box, ThemeColors.faded(colors.paper(), 0.82), ThemeColors.NONE);
            tag.paintText(box, colors.ink());
        }
        taken.add(box);
    }

    private static boolean isOneSolid(Figure figure) {
        if (figure.parts().size() != 1 || figure.parts().get(0).sensor()) {
            return false;
        }
        Geometry only = figure.parts().get(0).geometry();
        return only instanceof Geometry.Circle || only instanceof Geometry.Polygon;
    }

    /** Moves a box up until it covers no other text, or down if there is no room above. */
    private Rectangle2D clear(Rectangle2D wanted) {
        Rectangle2D above = shifted(wanted, true);
        return above.getY() >= Math.min(top, wanted.getY()) ? above : shifted(wanted, false);
    }

    private Rectangle2D shifted(Rectangle2D wanted, boolean up) {
        Rectangle2D box = wanted.getBounds2D();
        for (int tries = 0; tries < MAX_POPUPS; tries++) {
            Optional<Rectangle2D> other = taken.stream().filter(box::intersects).findFirst();
            if (other.isEmpty()) {
                return box;
            }
            double y = up
                    ? other.get().getY() - box.getHeight() - em / 4
                    : other.get().getMaxY() + em / 4;
            box.setRect(box.getX(), Math.rint(y), box.getWidth(), box.getHeight());
        }
        return wanted;
    }

    private static double within(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
