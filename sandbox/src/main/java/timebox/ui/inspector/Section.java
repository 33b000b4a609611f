package timebox.ui.inspector;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import timebox.ui.kit.Ui;

/** A heading over a few lines of text. */
@SuppressWarnings("serial")
final class Section extends JPanel {
    private static final int MOST_LINES = 40;

    private final JTextArea text = Ui.paragraph("");

    Section(String heading, String id) {
        super(new MigLayout("wrap 1, insets 3 0 0 0, gapy 1, novisualpadding", "[0:0,grow,fill]"));
        add(Ui.label(heading.toUpperCase(Locale.ROOT), Ui.HEADING), "wmin 0");
        add(Ui.named(text, id, heading), "wmin 0");
    }

    /** Shows the lines in a style. If there are none, it shows "none" if {@code stay} is set, and otherwise hides. */
    void show(List<String> lines, boolean stay, String style) {
        setVisible(stay || !lines.isEmpty());
        String more = lines.size() > MOST_LINES ? "\nand " + (lines.size() - MOST_LINES) + " more" : "";
        Ui.setText(
                text,
                lines.isEmpty() ? "none" : lines.stream().limit(MOST_LINES).collect(Collectors.joining("\n")) + more);
        Ui.styled(text, lines.isEmpty() ? Ui.MUTED : style);
    }
}
