package timebox.ui.checks;

import java.math.BigDecimal;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import timebox.grading.Grade;
import timebox.ui.kit.EdgeLine;
import timebox.ui.kit.Ui;

/** A grade, check by check. */
@SuppressWarnings("serial")
final class MarkSheet extends JPanel {
    MarkSheet(Grade grade) {
        super(new MigLayout("insets 5 10 6 10, gap 10 2, wrap 2, novisualpadding", "[0:0,grow,fill][right]", "[top]"));
        setBorder(new EdgeLine(1, 0, 0, 0));
        if (!grade.problem().isEmpty()) {
            add(
                    Ui.named(Ui.styled(Ui.paragraph(grade.problem()), Ui.CODE), "grade-problem", "What went wrong"),
                    "span, growx, w 0:0, gapbottom 4");
        }
        for (int i = 0; grade.marked() && i < grade.marks().size(); i++) {
            addMark("mark-" + i, grade.marks().get(i), grade.problem());
        }
        grade.notes().forEach(note -> add(Ui.styled(Ui.paragraph(note), Ui.MUTED), "span, growx, w 0:0"));
    }

    private void addMark(String name, Grade.Mark mark, String problem) {
        String verdict = mark.passed() ? "Pass" : "Fail";
        String points = points(mark.earned()) + " of " + points(mark.worth());
        add(
                Ui.named(
                        Ui.label(verdict, mark.passed() ? AuditPanel.GOOD : Ui.ALERT),
                        name,
                        mark.check() + ": " + verdict),
                "gaptop 5");
        add(Ui.named(Ui.label(points), name + "-points", points + " points"), "gaptop 5");
        add(
                Ui.named(Ui.styled(Ui.paragraph(mark.check()), "font: bold"), name + "-check", "Check"),
                "span, growx, w 0:0");
        if (!mark.message().isBlank() && !mark.message().equals(problem)) {
            add(Ui.named(Ui.paragraph(mark.message().strip()), name + "-why", "Why"), "span, growx, w 0:0");
        }
    }

    private static String points(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}
