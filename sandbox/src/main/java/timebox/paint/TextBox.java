package timebox.paint;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;

/** A short text, measured and wrapped to fit the image, with a margin for its rounded background. */
record TextBox(Graphics2D graphics, Style style, FontMetrics metrics, List<String> lines, double width, double height) {
    private static final int LONGEST = 400; // characters

    /** Lays text out at a multiple of the style's font size. What does not fit on the lines ends in an ellipsis. */
    static TextBox of(Surface surface, String text, double size, int weight, int mostLines) {
        double room =
                surface.view().width() - 2.5 * size * surface.style().font().getSize2D();
        return of(surface.graphics(), surface.style(), room, text, size, weight, mostLines);
    }

    /** Lays text out in lines that are at most {@code room} pixels long. */
    static TextBox of(
            Graphics2D graphics, Style style, double room, String text, double size, int weight, int mostLines) {
        Font base = style.font();
        FontMetrics metrics = graphics.getFontMetrics(base.deriveFont(weight, (float) (base.getSize2D() * size)));
        double em = metrics.getFont().getSize2D();
        String rest = text.substring(0, Math.min(text.length(), LONGEST))
                .replace('\n', ' ')
                .replace('\t', ' ')
                .strip();
        List<String> lines = new ArrayList<>();
        double widest = 0;
        while (!rest.isEmpty() && lines.size() < mostLines) {
            int end = breakAt(rest, metrics, room);
            String line =
                    rest.substring(0, end).strip() + (end < rest.length() && lines.size() + 1 == mostLines ? "…" : "");
            lines.add(line);
            widest = Math.max(widest, metrics.stringWidth(line));
            rest = rest.substring(end).strip();
        }
        return new TextBox(
                graphics, style, metrics, lines, widest + 0.9 * em, lines.size() * metrics.getHeight() + 0.3 * em);
    }

    Rectangle2D centredAt(double x, double y) {
        return new Rectangle2D.Double(
                Math.rint(x - width / 2), Math.rint(y - height / 2), Math.rint(width), Math.rint(height));
    }

    void paintPlate(Rectangle2D box, int fill, int border) {
        double round = 0.8 * metrics.getFont().getSize2D();
        RoundRectangle2D plate =
                new RoundRectangle2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight(), round, round);
        graphics.setColor(new Color(fill, true));
        graphics.fill(plate);
        if (border != ThemeColors.NONE) {
            graphics.setColor(new Color(border, true));
            graphics.setStroke(new BasicStroke(1.5f * style.line()));
            graphics.draw(plate);
        }
    }

    void paintText(Rectangle2D box, int color) {
        graphics.setFont(metrics.getFont());
        graphics.setColor(new Color(color, true));
        double baseline = box.getCenterY() - lines.size() * metrics.getHeight() / 2.0 + metrics.getAscent();
        for (String line : lines) {
            graphics.drawString(line, (float) (box.getCenterX() - metrics.stringWidth(line) / 2.0), (float) baseline);
            baseline += metrics.getHeight();
        }
    }

    private static int breakAt(String text, FontMetrics metrics, double room) {
        double used = 0;
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            used += metrics.charWidth(text.codePointAt(i));
            if (used > room && i > 0) {
                int space = text.lastIndexOf(' ', i);
                return space > 0 ? space : i;
            }
        }
        return text.length();
    }
}
