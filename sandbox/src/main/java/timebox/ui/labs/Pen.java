package timebox.ui.labs;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import javax.swing.Icon;
import timebox.ui.kit.Ui;

/**
 * How one line of a plot is drawn, and as an icon its sample in a legend. The colours are Okabe and Ito's, which
 * colour-blind people can tell apart, made darker or lighter for the theme. The dashes tell the lines apart without
 * them.
 */
record Pen(int index) implements Icon {
    private static final int[] LIGHT = {0x0072b2, 0xd55e00, 0x008561, 0xb3568a, 0x8a6a00, 0x30363d};
    private static final int[] DARK = {0x56b4e9, 0xff9548, 0x35c9a0, 0xe39cc4, 0xf0e442, 0xe6e6e6};
    private static final float[][] DASHES = {{1, 0}, {8, 4}, {2, 3}, {9, 3, 2, 3}, {4, 6}};

    Color color() {
        return Ui.color(LIGHT[index % LIGHT.length], DARK[index % DARK.length]);
    }

    BasicStroke stroke() {
        float[] dashes = DASHES[index % DASHES.length].clone();
        for (int i = 0; i < dashes.length; i++) {
            dashes[i] = UIScale.scale(dashes[i]);
        }
        boolean solid = dashes[1] == 0;
        return new BasicStroke(
                UIScale.scale(2.2f), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, solid ? null : dashes, 0);
    }

    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setColor(color());
        g.setStroke(stroke());
        g.drawLine(x, y + getIconHeight() / 2, x + getIconWidth(), y + getIconHeight() / 2);
        g.dispose();
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(26);
    }

    @Override
    public int getIconHeight() {
        return UIScale.scale(12);
    }
}
