package timebox.ui.fields;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.KeyboardFocusManager;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.AbstractTableModel;
import timebox.ui.kit.EdgeLine;
import timebox.ui.kit.Ui;

/** What the tables of this package have in common. */
final class Tables {
    private Tables() {}

    /** Makes a table whose rows follow the text size, and that leaves the focus with the canvas when it is clicked. */
    @SuppressWarnings("serial")
    static JTable plain(AbstractTableModel model, String name, String spoken) {
        JTable table = new JTable(model) {
            @Override
            public void updateUI() {
                super.updateUI();
                setRowHeight(getFontMetrics(getFont()).getHeight() + UIScale.scale(2));
            }
        };
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        table.setFillsViewportHeight(true);
        table.getTableHeader().setReorderingAllowed(false);
        Ui.styled(table.getTableHeader(), Ui.HEADING + "; height: 0; cellMargins: 2,3,2,1");
        ((JLabel) table.getTableHeader().getDefaultRenderer()).setHorizontalAlignment(SwingConstants.LEADING);
        table.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        table.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        return Ui.named(Ui.noFocusOnClick(table), name, spoken);
    }

    static JScrollPane scrolling(JTable table) {
        JScrollPane pane = new JScrollPane(table);
        pane.setBorder(new EdgeLine(1, 0, 0, 0));
        return pane;
    }

    /** Shares a table's width among its columns. */
    static void setWidths(JTable table, List<Integer> shares) {
        for (int i = 0; i < shares.size(); i++) {
            table.getColumnModel().getColumn(i).setPreferredWidth(shares.get(i) * 10);
        }
    }

    static Color alert() {
        return Ui.color(0xa63d00, 0xffb072);
    }

    static Color alertTint() {
        return Ui.color(0xffe9dc, 0x55342a);
    }
}
