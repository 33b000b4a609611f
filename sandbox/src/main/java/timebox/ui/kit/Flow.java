package timebox.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Insets;
import java.util.Arrays;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** A row that wraps to the next line when it runs out of room, and asks for the height of all its lines. */
@SuppressWarnings("serial")
public final class Flow extends JPanel {
    private final int gap;
    private int askedAtWidth = -1;
    private boolean lastAtTheRight;

    public Flow(int gap) {
        super(null);
        this.gap = gap;
        setOpaque(false);
    }

    /** Aligns the last part with the right edge, on whichever line it is. */
    public void keepLastAtTheRight() {
        lastAtTheRight = true;
    }

    /** Returns the width at which it needs only one line. */
    public int oneLineWidth() {
        return arrange(Integer.MAX_VALUE, false).width;
    }

    /** Swing does not repaint where a removed part was, so pieces of it would stay on the screen. */
    @Override
    public void removeAll() {
        super.removeAll();
        repaint();
    }

    @Override
    public void doLayout() {

        if (arrange(getWidth(), true).height != getHeight()) {
            SwingUtilities.invokeLater(this::askAgainOnce);
        }
    }

    @Override
    public Dimension getPreferredSize() {
        return arrange(getWidth() > 0 ? getWidth() : Integer.MAX_VALUE, false);
    }

    @Override
    public Dimension getMinimumSize() {
        return new Dimension(0, getPreferredSize().height);
    }

    /** Asks for another layout when the width changes, because the height depends on it. */
    private void askAgainOnce() {
        if (askedAtWidth != getWidth()) {
            askedAtWidth = getWidth();
            revalidate();
        }
    }

    private Dimension arrange(int width, boolean place) {
        Insets insets = getInsets();
        int space = UIScale.scale(gap);
        List<Component> shown =
                Arrays.stream(getComponents()).filter(Component::isVisible).toList();
        int lineHeight = shown.stream()
                .mapToInt(part -> part.getPreferredSize().height)
                .max()
                .orElse(0);
        int x = insets.left;
        int y = insets.top;
        int widest = 0;
        for (Component part : shown) {
            Dimension size = part.getPreferredSize();
            int partWidth = Math.min(size.width, width - insets.left - insets.right);
            if (x > insets.left && partWidth > width - insets.right - x) {
                x = insets.left;
                y += lineHeight + UIScale.scale(2);
            }
            if (place) {
                boolean atTheRight = lastAtTheRight && part.equals(shown.get(shown.size() - 1));
                part.setBounds(
                        atTheRight ? width - insets.right - partWidth : x,
                        y + (lineHeight - size.height) / 2,
                        partWidth,
                        size.height);
            }
            widest = Math.max(widest, x + partWidth);
            x += partWidth + space;
        }
        return new Dimension(widest + insets.right, y + lineHeight + insets.bottom);
    }
}
