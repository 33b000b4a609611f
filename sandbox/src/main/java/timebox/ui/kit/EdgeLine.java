package timebox.ui.kit;

import java.awt.Component;
import java.awt.Graphics;
import java.awt.Insets;
import javax.swing.UIManager;
import javax.swing.border.AbstractBorder;

/** A thin line along some sides of a panel, in the theme's colour. */
@SuppressWarnings("serial")
public final class EdgeLine extends AbstractBorder {
    private final Insets sides;

    /** Each side is 1 for a line or 0 for none. */
    public EdgeLine(int top, int left, int bottom, int right) {
        sides = new Insets(top, left, bottom, right);
    }

    @Override
    public void paintBorder(Component component, Graphics g, int x, int y, int width, int height) {
        g.setColor(UIManager.getColor("Separator.foreground"));
        g.fillRect(x, y, width, sides.top);
        g.fillRect(x, y, sides.left, height);
        g.fillRect(x, y + height - sides.bottom, width, sides.bottom);
        g.fillRect(x + width - sides.right, y, sides.right, height);
    }

    @Override
    public Insets getBorderInsets(Component component, Insets insets) {
        insets.set(sides.top, sides.left, sides.bottom, sides.right);
        return insets;
    }
}
