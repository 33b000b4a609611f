package timebox.paint;

import java.awt.Font;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;

/** Draws the background grid and its scale bar. The lines are a round number of metres apart, chosen by the zoom. */
final class GridPainter {
    private final Surface surface;
    private final BigDecimal step; // metres

    GridPainter(Surface surface) {
        this.surface = surface;
        double least = Math.max(8, 1.8 * surface.style().font().getSize2D())
                / surface.view().zoom();
        int power = (int) Math.floor(Math.log10(least));
        double digit = least / Math.pow(10, power);
        BigDecimal round =
                BigDecimal.valueOf(digit <= 2 ? 2 : digit <= 5 ? 5 : 10).scaleByPowerOfTen(power);
        // Whole metres are easier to count than halves, so use them until the lines are far apart.
        step = least > 0.25 && least <= 1 ? BigDecimal.ONE : round;
    }

    void paint() {
        Viewport view = surface.view();
        surface.raster()
                .block(0, 0, view.width(), view.height(), surface.colors().paper());
        double metres = step.doubleValue();
        double firstX = Math.floor(view.worldX(0) / metres);
        double firstY = Math.floor(view.worldY(view.height()) / metres);
        for (int i = 0; i <= Math.max(view.width(), view.height()) / (metres * view.zoom()) + 1; i++) {
            rule((firstX + i) * metres, (firstY + i) * metres, surface.colors().grid());
        }
        rule(0, 0, surface.colors().axis());
    }

    void paintScaleMark() {
        double em = surface.style().font().getSize2D();
        double length = step.doubleValue() * surface.view().zoom();
        TextBox tag = TextBox.of(surface, step.stripTrailingZeros().toPlainString() + " m", 0.85, Font.PLAIN, 1);
        Rectangle2D text = tag.centredAt(
                1.1 * em + length + tag.width() / 2, surface.view().height() - 0.5 * em - tag.height() / 2);
        int color = ThemeColors.mix(surface.colors().ink(), surface.colors().paper(), 60);
        tag.paintPlate(
                text.createUnion(new Rectangle2D.Double(0.5 * em, text.getY(), 0, 0)),
                ThemeColors.faded(surface.colors().paper(), 0.85),
                ThemeColors.NONE);
        tag.paintText(text, color);
        int thick = (int) Math.max(1, Math.round(surface.lines(1.5)));
        int tall = (int) (em / 4);
        int y = (int) text.getCenterY();
        surface.raster().block((int) em, y, (int) length, thick, color);
        surface.raster().block((int) em, y - tall, thick, 2 * tall + thick, color);
        surface.raster().block((int) em + (int) length, y - tall, thick, 2 * tall + thick, color);
    }

    private void rule(double worldX, double worldY, int color) {
        Viewport view = surface.view();
        int thick = Math.max(1, Math.round(surface.style().line()));
        surface.raster().block((int) Math.floor(view.pixelX(worldX)), 0, thick, view.height(), color);
        surface.raster().block(0, (int) Math.floor(view.pixelY(worldY)), view.width(), thick, color);
    }
}
