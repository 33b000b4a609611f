package timebox.ui.json;

import com.formdev.flatlaf.icons.FlatSearchIcon;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import timebox.ui.kit.Ui;

/** Shows a save as it changes, compares it with another, and lets the user edit it. Use it on the Swing thread. */
@SuppressWarnings("serial") // Never serialised.
public final class JsonPanel extends JPanel {
    private static final int ROOM_FOR_OTHER_VALUE = 260; // pixels after the longest line

    private record Other(String name, Outline outline) {}

    private final JsonListener listener;
    private final JsonArea area = new JsonArea();
    private final JsonScrollPane viewer = new JsonScrollPane(area);
    private final Notice notice = new Notice();
    private final SearchBar search = new SearchBar(area);
    private final CompareBar compareBar = new CompareBar(viewer, notice, this::stopComparing);
    private final JLabel status = Ui.styled(Widgets.label("json-status"), "font: -1");
    private final JPanel slot = new JPanel(new BorderLayout());
    private final JButton find = Widgets.button("json-find", "", "Find (Ctrl+F)", search::open);
    private final JButton edit =
            Widgets.button("json-edit", "Edit", "Change the save, and load the result", this::startEditing);
    private final JButton apply =
            Widgets.button("json-apply", "Apply", "Load the edited save (Ctrl+Enter)", this::apply);
    private final JButton cancel =
            Widgets.button("json-cancel", "Cancel", "Give the edit up (Esc)", this::finishEditing);

    private @Nullable JsonDocument latest;
    private @Nullable Other other;
    private List<String> revealed = List.of();
    private boolean revealPending;
    private String statusText = "";
    private boolean editable = true;
    private boolean editing;

    public JsonPanel(JsonListener listener) {
        super(new BorderLayout());
        this.listener = listener;
        setName("json-panel");
        getAccessibleContext().setAccessibleName("Save JSON panel");
        add(bars(), BorderLayout.NORTH);
        add(viewer, BorderLayout.CENTER);
        add(notice, BorderLayout.SOUTH);
        area.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event)) {
                    clicked(area.lineAtY(event.getY()));
                }
            }
        });
        addPropertyChangeListener("font", event -> updateControls());
        TextKeys.bindCommand(this, KeyEvent.VK_F, () -> true, search::open);
        TextKeys.bindCommand(this, KeyEvent.VK_ENTER, () -> editing, this::apply);
        TextKeys.bind(
                this,
                KeyStroke.getKeyStroke("ESCAPE"),
                () -> search.row.isVisible() || editing || other != null,
                this::escape);
        updateControls();
    }

    /** Shows a document, keeping the folds, the caret and the scroll position. During an edit it waits. */
    public void show(JsonDocument document) {
        boolean same = document.equals(latest) && viewer.outline() != null;
        latest = document;
        if (!editing && !same) {
            refresh(document);
        }
    }

    /** Treats the next document as the first, as for another scene: long parts folded, participants in view. */
    public void startOver() {
        finishEditing();
        stopComparing();
        clearHighlight();
        viewer.forget();
    }

    /** Says what is shown, such as "live, tick 412". */
    public void setStatus(String text) {
        statusText = text;
        updateControls();
    }

    /** Puts one small button of the caller's in the top row. */
    public void setAccessory(AbstractButton button) {
        Widgets.slim(button);
        slot.removeAll();
        slot.add(button);
        slot.revalidate();
    }

    /** Allows or forbids starting an edit, as for a preview. One that is under way goes on. */
    public void setEditable(boolean value) {
        editable = value;
        updateControls();
    }

    /** Unfolds, scrolls to and highlights a value, now or when a document has it, until the highlight is cleared. */
    public void reveal(List<String> path) {
        revealed = List.copyOf(path);
        revealPending = true;
        updateMarks();
    }

    public void clearHighlight() {
        reveal(List.of());
    }

    /** Marks how this and each later document differ from another save. */
    public void compare(String name, JsonDocument save) {
        other = new Other(name, save.outline());
        updateComparison();
    }

    public void stopComparing() {
        other = null;
        updateComparison();
    }

    public boolean isComparing() {
        return other != null;
    }

    public boolean isEditing() {
        return editing;
    }

    /** Shows why an edit was refused, and keeps it. The line counts from 1, and 0 marks none. */
    public void showError(int line, String message) {
        notice.say(message, true);
        area.marks.error = line > 0 ? area.line(line - 1) : null;
        if (area.marks.error != null) {
            int marked = area.lineAt(area.marks.error.getStartOffset());
            viewer.bringIntoView(marked, marked);
        }
        area.repaint();
    }

    /** Ends an edit, if there is one, and shows the latest document. */
    public void finishEditing() {
        if (editing && latest != null) {
            editing = false;
            refresh(latest);
            listener.editingEnded();
        }
    }

    private JPanel bars() {
        find.setIcon(new FlatSearchIcon());
        JPanel top = Widgets.row();
        top.add(status, "wmin 0");
        List.of(slot, find, edit, apply, cancel).forEach(top::add);
        JPanel bars = new JPanel(new MigLayout("insets 0, gap 0, wrap 1, hidemode 3", "[0:0,grow,fill]"));
        List.of(top, compareBar.row, search.row).forEach(bars::add);
        return bars;
    }

    private void refresh(JsonDocument document) {
        if (notice.isError()) {
            area.marks.error = null;
            notice.say("", false);
        }
        viewer.show(document);
        area.getDocument().addDocumentListener(new EditListener(() -> {
            area.edited();
            startEditing();
        }));
        updateControls();
        updateComparison();
        updateMarks();
    }

    /**
     * Updates the marks on the lines. There are none during an edit, because the outline no longer matches the text.
     */
    private void updateMarks() {
        Outline outline = editing ? null : viewer.outline();
        area.marks.changes = outline == null || latest == null ? null : latest.changes();
        OutlineNode node = outline == null || revealed.isEmpty()
                ? null
                : outline.find(revealed).orElse(null);
        area.marks.revealed = node;
        if (node != null && revealPending) {
            revealPending = false;
            viewer.bringIntoView(node.line, node.endLine);
        }
        area.repaint();
    }

    private void updateComparison() {
        Outline outline = editing ? null : viewer.outline();
        Comparison comparison =
                outline == null || other == null ? null : new Comparison(other.name(), outline, other.outline());
        area.marks.comparison = comparison;
        area.setRightHandSideCorrection(comparison == null ? 0 : UIScale.scale(ROOM_FOR_OTHER_VALUE));
        compareBar.show(comparison);
        area.repaint();
    }

    private void updateControls() {
        status.setText(editing ? "Editing the save" : statusText);
        area.setEditable(editing || (editable && latest != null));
        viewer.setLineNumbersEnabled(editing);
        edit.setEnabled(area.isEditable());
        edit.setVisible(!editing);
        slot.setVisible(!editing && !Ui.isPresenting());
        find.setVisible(!Ui.isPresenting());
        List.of(apply, cancel).forEach(control -> control.setVisible(editing));
    }

    private void startEditing() {
        if (!editing) {
            editing = true;
            Optional.ofNullable(viewer.outline()).ifPresent(area.folds::remember);
            area.requestFocusInWindow();
            updateControls();
            updateComparison();
            updateMarks();
            listener.editingStarted();
        }
    }

    private void apply() {
        listener.apply(area.getText());
    }

    private void escape() {
        if (search.row.isVisible()) {
            search.close();
        } else if (editing) {
            finishEditing();
        } else {
            stopComparing();
        }
    }

    private void clicked(int line) {
        Outline outline = viewer.outline();
        if (outline != null && !editing) {
            compareBar.explain(line);
            listener.clicked(outline.atLine(line).path());
        }
    }
}
