package timebox.paint;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/**
 * Draws what goes beside a scene: the cue of a save or a load, the ghost's label and a caption. The caller keeps room
 * for each outside the scene, so that none of them covers an object or a count. All sizes follow the style's font.
 */
public final class MarginPainter {
    private static final double CUE_SIZE = 1.7; // times the style's font
    private static final double CAPTION_SIZE = 1.25;
    private static final double SMALLEST_CAPTION = 0.7;

    private final Graphics2D graphics;
    private final Style style;
    private final double em;

    /** Makes a painter that draws with these graphics. It changes their colour, font, stroke and hints. */
    public MarginPainter(Graphics2D graphics, Style style) {
        this.graphics = graphics;
        this.style = style;
        em = style.font().getSize2D();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    }

    /** Returns the room, in pixels, to keep on each side of a scene for {@link #cueBorder}. */
    public static int borderWidth(Style style) {
        return Math.round(0.7f * style.font().getSize2D());
    }

    /** Fills an area with the margins' plain colour. */
    public void background(Rectangle area) {
        graphics.setColor(new Color(style.colors().grid()));
        graphics.fill(area);
    }

    /** Draws a thick border in the cue's colour around a scene, and outside it. */
    public void cueBorder(Cue cue, Rectangle scene) {
        Area border = new Area(FigureTransform.grown(scene, borderWidth(style)));
        border.subtract(new Area(scene));
        graphics.setColor(new Color(cue.color()));
        graphics.fill(border);
    }

    /** Returns the width, in pixels, that {@link #cueLabel} needs for either cue. */
    public int cueLabelWidth() {
        return (int) (cueText(Cue.LOADED).width() + 2.6 * em);
    }

    /** Fills a box with the cue's colour, its arrow (down for a save, up for a load) and its word. */
    public void cueLabel(Cue cue, Rectangle box) {
        graphics.setColor(new Color(cue.color()));
        graphics.fill(box);
        TextBox text = cueText(cue);
        Rectangle2D place = text.centredAt(box.getCenterX() + 0.7 * em, box.getCenterY());
        text.paintText(place, ThemeColors.WHITE);
        double x = place.getX() - 0.2 * em;
        double tip = (cue == Cue.SAVED ? 0.55 : -0.55) * em;
        Path2D arrow = new Path2D.Double();
        arrow.moveTo(x - 0.65 * em, box.getCenterY() - tip);
        arrow.lineTo(x + 0.65 * em, box.getCenterY() - tip);
        arrow.lineTo(x, box.getCenterY() + tip);
        graphics.fill(arrow);
    }

    /** Returns the width, in pixels, that {@link #ghostLabel} needs for a text. */
    public int ghostLabelWidth(String text) {
        return (int) (ghostText(text).width() + 2.2 * em);
    }

    /** Draws a sample of the ghost's outline in a box, and beside it a few words that say which run the ghost is. */
    public void ghostLabel(String text, Rectangle box) {
        graphics.setColor(new Color(style.colors().ghost()));
        graphics.setStroke(new BasicStroke(2 * style.line()));
        graphics.draw(new Ellipse2D.Double(box.x + 0.5 * em, box.getCenterY() - 0.55 * em, 1.1 * em, 1.1 * em));
        TextBox words = ghostText(text);
        words.paintText(
                words.centredAt(box.x + 1.7 * em + words.width() / 2, box.getCenterY()),
                style.colors().ghost());
    }

    /** Draws a caption in the middle of a box, in smaller letters if it would not fit. */
    public void caption(String text, Rectangle box) {
        double size = CAPTION_SIZE;
        while (size > SMALLEST_CAPTION
                && captionText(text, box, size, Integer.MAX_VALUE).height() > box.height) {
            size -= 0.05;
        }
        TextBox words = captionText(text, box, size, Math.max(1, (int) (box.height / (1.2 * size * em))));
        words.paintText(
                words.centredAt(box.getCenterX(), box.getCenterY()),
                style.colors().ink());
    }

    private TextBox cueText(Cue cue) {
        return TextBox.of(graphics, style, 20 * em, cue.word(), CUE_SIZE, Font.BOLD, 1);
    }

    private TextBox ghostText(String text) {
        return TextBox.of(graphics, style, 8 * em, text, 0.9, Font.BOLD, 2);
    }

    private TextBox captionText(String text, Rectangle box, double size, int mostLines) {
        return TextBox.of(graphics, style, box.width - 1.5 * em, text, size, Font.PLAIN, mostLines);
    }
}
