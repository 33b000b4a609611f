package timebox.ui.fields;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.Font;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.UIManager;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import timebox.inspect.FieldChoice;
import timebox.inspect.FieldRow;
import timebox.session.FieldsView;
import timebox.ui.kit.Icons;
import timebox.ui.kit.Ui;

/** The table of fields. A click on a field asks why, one on an arrow opens a row, and one on a plot icon plots it. */
@SuppressWarnings("serial")
final class FieldsTable extends AbstractTableModel {
    private static final int INDENT = 10;

    private final JTable table;
    private final FieldLines layout = new FieldLines();
    private final Consumer<FieldChoice.One> ask;
    private final Consumer<FieldChoice.One> plot;
    private List<FieldLines.Column> columns = List.of();
    private List<FieldLines.Line> lines = List.of();
    private @Nullable FieldsView view;
    private Set<String> plotted = Set.of();

    FieldsTable(Consumer<FieldChoice.One> ask, Consumer<FieldChoice.One> plot) {
        this.ask = ask;
        this.plot = plot;
        table = Tables.plain(this, "fields", "Fields");
        table.setDefaultRenderer(Object.class, Ui.withoutHtml(new Cell()));
        table.setRowSelectionAllowed(false);
        table.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                clicked(table.rowAtPoint(event.getPoint()), table.columnAtPoint(event.getPoint()), event.getX());
            }
        });
        onKey(KeyEvent.VK_ENTER, line -> choose(line, ask));
        onKey(KeyEvent.VK_SPACE, this::toggle);
        onKey(KeyEvent.VK_P, this::plot);
    }

    JTable table() {
        return table;
    }

    void setWithFixed(boolean on) {
        layout.setWithFixed(on);
        fill();
    }

    /** Shows some fields, or with null none. */
    void show(@Nullable FieldsView next, Set<String> plottedPaths) {
        if (Objects.equals(next, view) && plottedPaths.equals(plotted)) {
            return;
        }
        boolean reachesLoad = next != null && next.load() != null && (view == null || view.load() == null);
        view = next;
        plotted = plottedPaths;
        fill();
        if (reachesLoad) {
            IntStream.range(0, lines.size())
                    .filter(row -> lines.get(row).differs())
                    .findFirst()
                    .ifPresent(row -> table.scrollRectToVisible(table.getCellRect(row, 0, true)));
        }
    }

    @Override
    public int getRowCount() {
        return lines.size();
    }

    @Override
    public int getColumnCount() {
        return columns.size();
    }

    @Override
    public String getColumnName(int column) {
        return columns.get(column).title;
    }

    @Override
    public String getValueAt(int row, int column) {
        FieldLines.Line line = lines.get(row);
        boolean heading = line.row().kind() == FieldRow.Kind.HEADING;
        return switch (columns.get(column)) {
            case NAME -> line.row().label();
            case VALUE -> line.row().value();
            case AFTER ->
                heading ? "" : (line.differs() ? "≠ " : "") + line.row().value();
            case BEFORE -> heading ? "" : line.other();
            case GHOST -> line.differs() ? "≠ " + (heading ? "" : line.other()) : "";
            case SAVED -> heading && line.fold() == FieldLines.Fold.OPEN ? "" : line.saved();
            case PLOT -> "";
        };
    }

    private void fill() {
        List<FieldLines.Column> wanted = view == null ? columns : FieldLines.columnsOf(view);
        int rowsBefore = lines.size();
        lines = view == null ? List.of() : layout.of(view);
        if (!wanted.equals(columns)) {
            columns = wanted;
            fireTableStructureChanged();
            Tables.setWidths(
                    table,
                    columns.stream()
                            .map(column -> column == FieldLines.Column.NAME
                                    ? 150
                                    : column == FieldLines.Column.VALUE ? 160 : 105)
                            .toList());
            table.getColumnModel().getColumn(columns.size() - 1).setMaxWidth(UIScale.scale(22));
            table.getColumnModel().getColumn(columns.size() - 1).setMinWidth(UIScale.scale(22));
        } else if (lines.size() != rowsBefore) {
            int selected = Math.min(table.getSelectedRow(), lines.size() - 1);
            fireTableDataChanged();
            table.getSelectionModel().setSelectionInterval(selected, selected);
        } else {
            table.repaint();
        }
    }

    private void clicked(int row, int column, int x) {
        if (row < 0 || column < 0) {
            return;
        }
        FieldLines.Line line = lines.get(row);
        if (columns.get(column) == FieldLines.Column.PLOT) {
            plot(line);
        } else if (line.fold() != FieldLines.Fold.NO_PARTS
                && (line.row().kind() == FieldRow.Kind.HEADING || x < UIScale.scale(indentOf(line) + 18))) {
            toggle(line);
        } else {
            choose(line, ask);
        }
    }

    private void toggle(FieldLines.Line line) {
        layout.toggle(line);
        fill();
    }

    private void plot(FieldLines.Line line) {
        if (line.row().isNumber()) {
            choose(line, plot);
        }
    }

    private void choose(FieldLines.Line line, Consumer<FieldChoice.One> action) {
        if (view != null) {
            view.table().choose(line.row().path()).ifPresent(action);
        }
    }

    private void onKey(int key, Consumer<FieldLines.Line> action) {
        table.registerKeyboardAction(
                event -> {
                    if (table.getSelectedRow() >= 0) {
                        action.accept(lines.get(table.getSelectedRow()));
                    }
                },
                KeyStroke.getKeyStroke(key, 0),
                JComponent.WHEN_FOCUSED);
    }

    private static int indentOf(FieldLines.Line line) {
        return 2 + INDENT * Math.min(line.row().depth(), 8);
    }

    private final class Cell extends DefaultTableCellRenderer {
        @Override
        public Component getTableCellRendererComponent(
                JTable owner, Object text, boolean selected, boolean focused, int row, int index) {
            FieldLines.Line line = lines.get(row);
            FieldLines.Column column = columns.get(index);
            boolean heading = line.row().kind() == FieldRow.Kind.HEADING;
            boolean isValue = column == FieldLines.Column.VALUE || column == FieldLines.Column.AFTER;
            boolean lost = line.differs() && columns.contains(FieldLines.Column.BEFORE);
            boolean isPlotted = plotted.contains(line.row().path());
            setText(String.valueOf(text));
            setFont(owner.getFont()
                    .deriveFont(
                            (heading && column == FieldLines.Column.NAME) || lost || (isValue && line.changed())
                                    ? Font.BOLD
                                    : Font.PLAIN));
            setBackground(
                    owner.isFocusOwner() && row == owner.getSelectedRow()
                            ? Ui.color(0xdcdcdc, 0x55595c)
                            : lost
                                    ? Tables.alertTint()
                                    : (isValue && line.changed()) || (column == FieldLines.Column.PLOT && isPlotted)
                                            ? Ui.color(0xd6eafa, 0x24445c)
                                            : owner.getBackground());
            boolean quiet = column == FieldLines.Column.SAVED
                    ? line.saved().equals(FieldLines.NOT_SAVED)
                    : column == FieldLines.Column.PLOT ? !isPlotted : heading && column != FieldLines.Column.NAME;
            setForeground(
                    column == FieldLines.Column.GHOST || (lost && (quiet || isValue))
                            ? Tables.alert()
                            : quiet ? Ui.muted() : owner.getForeground());
            setIcon(iconOf(line, column));
            int left = column != FieldLines.Column.NAME ? 3 : indentOf(line) + (getIcon() == null ? 14 : 0);
            setBorder(BorderFactory.createEmptyBorder(0, UIScale.scale(left), 0, 0));
            setIconTextGap(UIScale.scale(3));
            setToolTipText(tipOf(line, column));
            if (heading && line.fold() == FieldLines.Fold.OPEN) {
                spanColumns(line, owner.getCellRect(row, index, true));
            }
            return this;
        }

        /** Lets an open heading run across the whole row, by showing in each cell its part of one wide label. */
        private void spanColumns(FieldLines.Line line, Rectangle cell) {
            String type = line.row().value();
            setText(line.row().label()
                    + (type.isEmpty() || line.row().label().endsWith(type) ? "" : "  (" + type + ")"));
            setFont(getFont().deriveFont(Font.BOLD));
            setForeground(table.getForeground());
            setIcon(iconOf(line, FieldLines.Column.NAME));
            setBorder(BorderFactory.createEmptyBorder(
                    0, UIScale.scale(indentOf(line)) - cell.x, 0, cell.x + cell.width - table.getWidth()));
        }

        private static @Nullable Icon iconOf(FieldLines.Line line, FieldLines.Column column) {
            if (column == FieldLines.Column.NAME && line.fold() != FieldLines.Fold.NO_PARTS) {
                return UIManager.getIcon(
                        line.fold() == FieldLines.Fold.OPEN ? "Tree.expandedIcon" : "Tree.collapsedIcon");
            }
            return column == FieldLines.Column.PLOT && line.row().isNumber() ? Icons.PLOT : null;
        }

        private @Nullable String tipOf(FieldLines.Line line, FieldLines.Column column) {
            if (column == FieldLines.Column.PLOT) {
                return line.row().isNumber() ? "Plot it over the timeline" : null;
            }
            if (column == FieldLines.Column.NAME && line.row().kind() != FieldRow.Kind.HEADING) {
                return Ui.literal(line.row().field() + ". Click to see its changes.");
            }
            String same = line.row().sameAs().isEmpty()
                    ? ""
                    : ", the same object as " + line.row().sameAs();
            return getText().isEmpty() ? null : Ui.literal(StringUtils.abbreviate(getText(), 160) + same);
        }
    }
}
