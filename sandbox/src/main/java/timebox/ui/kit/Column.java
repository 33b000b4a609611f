package timebox.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.Locale;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import javax.swing.Scrollable;
import net.miginfocom.swing.MigLayout;

/** A column that is as wide as its scroll pane, so that text wraps and only the height scrolls. */
@SuppressWarnings("serial")
public final class Column extends JPanel implements Scrollable {
    public Column(String insets, int gap) {
        super(new MigLayout(
                "wrap 1, hidemode 3, novisualpadding, insets " + insets + ", gapy " + gap, "[0:0,grow,fill]"));
    }

    /** Adds a part that takes the column's width, however wide it would like to be. */
    public <C extends JComponent> C put(C part) {
        return put(part, "");
    }

    public <C extends JComponent> C put(C part, String constraints) {
        add(part, "wmin 0" + (constraints.isEmpty() ? "" : ", " + constraints));
        return part;
    }

    /** Adds the heading of a section. */
    public JLabel heading(String text) {
        return put(Ui.label(text.toUpperCase(Locale.ROOT), Ui.HEADING), getComponentCount() == 0 ? "" : "gaptop 8");
    }

    public JScrollPane scrolling() {
        JScrollPane pane = new JScrollPane(
                this, ScrollPaneConstants.VERTICAL_SCROLLBAR_AS_NEEDED, ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.setMinimumSize(new Dimension());
        return pane;
    }

    /** Swing does not repaint where a removed part was, so pieces of it would stay on the screen. */
    @Override
    public void removeAll() {
        super.removeAll();
        repaint();
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return getPreferredSize();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(16);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return false;
    }
}
