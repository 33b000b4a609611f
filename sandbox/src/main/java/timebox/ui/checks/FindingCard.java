package timebox.ui.checks;

import java.awt.Cursor;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.apache.commons.lang3.StringUtils;
import timebox.audit.report.CauseName;
import timebox.audit.report.Finding;
import timebox.session.Audits;
import timebox.ui.kit.Column;
import timebox.ui.kit.EdgeLine;
import timebox.ui.kit.Flow;
import timebox.ui.kit.Icons;
import timebox.ui.kit.Ui;

/** One finding in words. A click anywhere on it plays it. */
@SuppressWarnings("serial")
final class FindingCard extends JPanel {

    private final Finding finding;
    private final JButton watch;
    private final JTextArea note;

    FindingCard(String name, Finding finding, Runnable play, Runnable showCode) {
        super(new MigLayout(
                "wrap 1, insets 5 10 6 10, gap 10 2, hidemode 3, novisualpadding", "[0:0,grow,fill]", "[top]"));
        this.finding = finding;
        Ui.named(this, name, "Finding: " + inWords(finding));
        setBorder(new EdgeLine(1, 0, 0, 0));
        watch = Ui.named(Ui.button("Watch", play), name + "-watch", "Watch this finding");
        watch.setIcon(Icons.PLAY);
        watch.setToolTipText("Play it against the original, from just before tick " + finding.tick());
        note = Ui.named(Ui.styled(Ui.paragraph(""), "font: italic"), name + "-note", "What is on the canvas");
        String title = inWords(finding) + (finding.field() == null ? "" : ": " + finding.field());
        String symptom = StringUtils.capitalize(finding.headline()) + ": " + finding.symptom();

        Column texts = new Column("0", 2);
        texts.setOpaque(false);
        texts.put(Ui.named(Ui.paragraph(symptom + (symptom.endsWith(".") ? "" : ".")), name + "-symptom", "Symptom"));
        texts.put(Ui.named(Ui.paragraph("Cause: " + finding.why()), name + "-cause", "Cause"));
        texts.put(Ui.named(Ui.paragraph("What to do: " + finding.advice()), name + "-advice", "Advice"));
        texts.put(note).setVisible(false);
        JTextArea kind = Ui.named(Ui.styled(Ui.paragraph(title), "font: bold"), name + "-kind", "Kind and field");
        add(kind, "wmin 0");
        Flow buttons = new Flow(6);
        buttons.add(watch);
        add(buttons, "wmin 0");
        add(texts, "wmin 0");
        if (finding.line() != null) {
            JButton place = Ui.named(Ui.button(finding.place().text(), showCode), name + "-code", "Show its line");
            place.setToolTipText("Show this line in the Code tab");
            buttons.add(place);
        }

        MouseAdapter clicks = new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event) && event.getClickCount() == 1) {
                    watch.doClick(0);
                }
            }
        };
        Stream.concat(Stream.of(this, kind), Arrays.stream(texts.getComponents()))
                .forEach(part -> {
                    part.addMouseListener(clicks);
                    part.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
                });
    }

    void refresh(boolean stale, Optional<Audits.Watched> playing) {
        watch.setEnabled(!stale);
        Optional<Audits.Watched> own = playing.filter(shown -> shown.finding().equals(finding));
        if (own.isPresent() != note.isVisible()) {
            String runs = finding.cause() == CauseName.SAVE_CHANGES_GAME
                    ? "Timebox runs the save code at every tick, so it has changed both of these runs alike. "
                    : finding.kind() == Finding.Kind.NOT_DETERMINISTIC
                            ? "The canvas shows one run, and the outline is another with the same inputs. "
                            : "The canvas shows the loaded run, and the outline is the original. ";
            note.setText(own.map(shown -> runs + shown.note()).orElse(""));
            note.setVisible(own.isPresent());
            Ui.styled(this, own.isPresent() ? Ui.TINTED : "");
            if (own.isPresent()) {
                SwingUtilities.invokeLater(
                        () -> scrollRectToVisible(new Rectangle(getSize()))); // After the note has made it taller.
            }
        }
    }

    private static String inWords(Finding finding) {
        return finding.kind() == Finding.Kind.NO_SAVE_ID
                ? "A machine has no save id"
                : finding.cause().title();
    }
}
