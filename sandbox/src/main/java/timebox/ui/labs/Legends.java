package timebox.ui.labs;

import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import timebox.ui.kit.Column;

/** Lays a plot out with its legend. */
final class Legends {
    private Legends() {}

    /**
     * Puts the legend beside the plot, since the drawer is wide and low. It widens with the text, up to nearly half.
     */
    static JComponent beside(Column legend, JComponent plot, int width) {
        JPanel both = new JPanel(
                new MigLayout("insets 0, gap 0", "[min(" + width + "lp,46%)!,fill][0:0,grow,fill]", "[0:0,grow,fill]"));
        both.add(legend.scrolling(), "wmin 0, hmin 0");
        both.add(plot, "wmin 0, hmin 0");
        return both;
    }
}
