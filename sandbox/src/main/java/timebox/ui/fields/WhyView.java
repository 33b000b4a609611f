package timebox.ui.fields;

import java.awt.Color;
import java.awt.Component;
import java.awt.Font;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import net.miginfocom.swing.MigLayout;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import timebox.catalog.SourceText;
import timebox.inspect.FieldChange;
import timebox.inspect.history.FieldChanges;
import timebox.inspect.trace.SourceLine;
import timebox.session.Playhead;
import timebox.session.Why;
import timebox.ui.code.Listing;
import timebox.ui.code.Sources;
import timebox.ui.kit.EdgeLine;
import timebox.ui.kit.Ui;

/**
 * The changes of one field, newest first, over the line that made the selected one. The selection follows the playhead.
 */
@SuppressWarnings("serial")
final class WhyView extends JPanel {
    private static final List<String> COLUMNS = List.of("Tick", "Value", "Line", "In");

    private static final Color SELECTED = new Color(0x0067a5);

    private final Why why;
    private final Playhead playhead;
    private final Model model = new Model();
    private final JTable table = Tables.plain(model, "why", "Changes of the field");
    private final JLabel title = Ui.named(Ui.label("", "font: bold"), "why-title", "The field");
    private final JTextArea note = Ui.named(Ui.paragraph(""), "why-note", "Note");
    private final JButton retry;
    private final Listing listing = new Listing("why-code");
    private final Sources files = new Sources();
    private List<FieldChange> changes = List.of(); // oldest first
    private @Nullable FieldChange clicked;
    private boolean following;

    WhyView(Why why, Playhead playhead) {
        super(new MigLayout("wrap 1, insets 0, gap 0, hidemode 3, novisualpadding", "[0:0,grow,fill]"));
        this.why = why;
        this.playhead = playhead;
        JButton back = Ui.named(Ui.button("‹ Fields", why::close), "why-back", "Back to all the fields");
        retry = Ui.named(Ui.button("Try again", () -> why.field().ifPresent(why::ask)), "why-retry", "Try again");
        List.of(back, retry).forEach(button -> button.setMargin(new Insets(1, 8, 1, 8)));
        add(back, "split 3, growx 0, gap 6 6 3 3");
        add(title, "wmin 0, growx");
        add(retry, "growx 0, gap 0 6");
        add(note, "newline, wmin 0, gap 10 10 0 4");
        add(Tables.scrolling(table), "newline, wmin 0, h 0:0, growy, pushy");
        add(listing, "wmin 0, h 0:0, growy, pushy");
        listing.setBorder(new EdgeLine(1, 0, 0, 0));
        Tables.setWidths(table, List.of(50, 110, 175, 55));
        table.setDefaultRenderer(Object.class, Ui.withoutHtml(new Cell()));
        table.getSelectionModel().addListSelectionListener(event -> {
            if (!following && table.getSelectedRow() >= 0) {
                goTo(table.getSelectedRow());
            }
        });
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                int row = table.rowAtPoint(event.getPoint());
                if (row >= 0 && !changeAt(row).equals(clicked)) { // It was selected already.
                    goTo(row);
                }
            }
        });
        table.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                reveal(table.getSelectedRow());
            }
        });
    }

    void refresh() {
        why.field().ifPresent(field -> {
            title.setText(field.label());
            title.setToolTipText(Ui.literal(field.field() + ", at " + field.path()));
        });
        FieldChanges.Found found = why.changes().orElse(null);
        following = true;
        List<FieldChange> latest = found == null ? List.of() : found.changes();
        if (!latest.equals(changes)) {
            changes = latest;
            model.fireTableDataChanged();
        }
        select(rowOfCursor());
        following = false;
        retry.setVisible(!why.problem().isEmpty());
        String text = !why.problem().isEmpty() ? why.problem() : found == null ? "Tracing the run…" : noteOn(found);
        Ui.setText(note, text);
        note.setVisible(!text.isEmpty());
    }

    private static String noteOn(FieldChanges.Found found) {
        if (!found.warning().isEmpty()) {
            return found.warning();
        } else if (found.changes().isEmpty()) {
            return "No line has changed it. It has the value that Java gives every new field.";
        }
        return found.isWhole() ? "" : "Only its last " + found.changes().size() + " changes are listed.";
    }

    /** Returns the row of the change that gave the field its value at the playhead. One frame can have several. */
    private int rowOfCursor() {
        if (clicked != null && clicked.frame() == playhead.tick() && changes.contains(clicked)) {
            return changes.size() - 1 - changes.lastIndexOf(clicked);
        }
        clicked = null;
        return IntStream.range(0, changes.size())
                .filter(row -> why.hasHappened(changeAt(row)))
                .findFirst()
                .orElse(-1);
    }

    private void goTo(int row) {
        FieldChange change = changeAt(row);
        clicked = change;
        why.goTo(change).thenRun(() -> {
            clicked = change;
            refresh();
        });
    }

    private void select(int row) {
        listing.setVisible(!changes.isEmpty());
        if (row < 0) {
            table.clearSelection();
            listing.setText("// No line has changed it by this frame.");
            return;
        }
        if (row != table.getSelectedRow()) {
            table.setRowSelectionInterval(row, row);
            reveal(row);
        }
        SourceLine line = changeAt(row).line();
        SourceText file =
                line.isKnown() ? files.of(why.codeOf(changeAt(row)), line).orElse(null) : null;
        listing.setText(
                file != null
                        ? file.text()
                        : line.isKnown()
                                ? Sources.absence(line)
                                : "// No line of the scene made this change.\n// Timebox or the physics did.");
        boolean marked = file != null && line.line() > 0;
        listing.mark(
                marked ? List.of(Listing.Mark.of(Listing.Kind.LINE, line.line())) : List.of(),
                marked ? line.line() : 0);
    }

    /** Scrolls so that a row and its neighbours are in view. */
    private void reveal(int row) {
        if (row >= 0) {
            Rectangle around = table.getCellRect(row, 0, true);
            around.grow(0, table.getVisibleRect().height >= 3 * around.height ? around.height : 0);
            table.scrollRectToVisible(around);
        }
    }

    private FieldChange changeAt(int row) {
        return changes.get(changes.size() - 1 - row);
    }

    private final class Model extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return changes.size();
        }

        @Override
        public int getColumnCount() {
            return COLUMNS.size();
        }

        @Override
        public String getColumnName(int column) {
            return COLUMNS.get(column);
        }

        @Override
        public String getValueAt(int row, int column) {
            FieldChange change = changeAt(row);
            return List.of(
                            Long.toString(change.tick()),
                            change.value(),
                            Ui.isPresenting() && change.line().isKnown()
                                    ? "line " + change.line().line()
                                    : change.line().text(),
                            change.when().name().toLowerCase(Locale.ROOT))
                    .get(column);
        }
    }

    private final class Cell extends DefaultTableCellRenderer {
        @Override
        public Component getTableCellRendererComponent(
                JTable owner, Object text, boolean selected, boolean focused, int row, int column) {
            boolean inLoad = changeAt(row).when() == FieldChange.When.LOAD;
            super.getTableCellRendererComponent(owner, text, selected, false, row, column);
            setForeground(selected ? Color.WHITE : owner.getForeground());
            setBackground(selected ? SELECTED : inLoad ? Tables.alertTint() : owner.getBackground());
            setFont(getFont().deriveFont(inLoad ? Font.BOLD : Font.PLAIN));
            setToolTipText(Ui.literal(StringUtils.abbreviate(getText(), 160)));
            return this;
        }
    }
}
