package timebox.ui.checks;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;
import timebox.audit.report.Finding;
import timebox.audit.report.Report;
import timebox.grading.Exercise;
import timebox.grading.Grade;
import timebox.io.TextFiles;
import timebox.session.Audits;
import timebox.session.CheckResult;
import timebox.session.Marking;
import timebox.session.Playhead;
import timebox.session.Setup;
import timebox.session.Snapshot;
import timebox.ui.drawer.Tab;
import timebox.ui.kit.Column;
import timebox.ui.kit.Flow;
import timebox.ui.kit.Ui;

/** Shows the last audit or the last marks, until another scene is opened, and says when they are out of date. */
@SuppressWarnings("serial")
public final class AuditPanel extends Tab {
    static final String GOOD = "font: bold; [light]foreground: #00664f; [dark]foreground: #63d6b3";

    private final Playhead playhead;
    private final Audits audits;
    private final Marking marking;
    private final AuditCommands commands;
    private final Runnable open;
    private final Consumer<Finding> showCode;
    private final JTextArea verdict = Ui.named(Ui.paragraph(""), "audit-verdict", "Verdict");
    private final JButton again = Ui.named(Ui.styled(Ui.button("", this::again), Ui.PRIMARY), "audit-again", "Again");
    private final JButton audit;
    private final JButton mine;
    private final JLabel whyNotMine = Ui.named(
            Ui.label("needs a run with no load in it: press Reset", Ui.MUTED),
            "audit-mine-why",
            "Why your inputs cannot be audited");
    private final JButton check;
    private final Column body = new Column("0", 0);
    private final List<FindingCard> cards = new ArrayList<>();
    private @Nullable CheckResult result;
    private List<Object> shown = List.of();

    /**
     * Makes the panel.
     *
     * @param open brings this panel into view
     * @param showCode shows the line of a finding
     */
    public AuditPanel(
            Playhead playhead,
            Audits audits,
            Marking marking,
            AuditCommands commands,
            Runnable open,
            Consumer<Finding> showCode) {
        super(playhead);
        this.playhead = playhead;
        this.audits = audits;
        this.marking = marking;
        this.commands = commands;
        this.open = open;
        this.showCode = showCode;
        audits.onFindings(this::showProgress);
        commands.onResult(this::show);
        commands.onExerciseStarted(open);
        audit = button("audit-run", commands.audit);
        mine = button("audit-mine", commands.auditMine);
        check = button("check", commands.check);

        Column head = new Column("6 10 5 10", 4);
        Flow buttons = head.put(new Flow(6));
        Stream.of(again, audit, check, mine, whyNotMine).forEach(buttons::add);
        head.put(verdict);
        Column all = new Column("0", 0);
        all.put(head);
        all.put(body);
        add(all.scrolling());
        // A change of scene clears the result even while the tab is hidden, so that it does not come back with the
        // scene.
        playhead.watch(now -> now.snapshot().scene().id(), id -> result = null);
    }

    @Override
    protected void refresh() {
        Snapshot now = playhead.snapshot();
        CheckResult present = result != null && result.setup().isSameScene(now) ? result : null;
        String change = present == null ? "" : present.changeIn(now);
        whyNotMine.setVisible(audits.isBlockedByALoad() && !Ui.isPresenting());
        mine.setVisible(whyNotMine.isVisible() || (audits.hasUsersInputs() && !audits.isBlockedByALoad()));
        mine.setEnabled(!whyNotMine.isVisible() && commands.auditMine.isEnabled());
        Optional<Audits.Found> partial = audits.found()
                .filter(found -> !found.isComplete()
                        && (audits.isAuditing()
                                || (result == null && !found.findings().isEmpty())));
        List<Object> wanted = List.of(now.scene(), Optional.ofNullable(present), change, partial, audits.isAuditing());
        if (!wanted.equals(shown)) {
            shown = wanted;
            fill(partial.isPresent() ? null : present, partial.isPresent() ? "" : change, partial);
        }
        cards.forEach(card -> card.refresh(!change.isEmpty() || audits.isAuditing(), audits.watched()));
    }

    private void show(CheckResult newest) {
        if (newest.setup().isSameScene(playhead.snapshot())) {
            result = newest;
            open.run();
            refreshIfShowing();
            verdict.scrollRectToVisible(new Rectangle(0, -getHeight(), 1, 1));
        }
    }

    /** The first finding opens the panel, and replaces the last result. */
    private void showProgress() {
        if (audits.isAuditing()
                && audits.found().filter(found -> found.findings().size() == 1).isPresent()) {
            result = null;
            open.run();
        }
        refreshIfShowing();
    }

    private void again() {
        if (result != null) {
            commands.repeat(result);
        }
    }

    private void fill(@Nullable CheckResult present, String change, Optional<Audits.Found> partial) {
        body.removeAll();
        cards.clear();
        check.setVisible(marking.assignment().isPresent());
        again.setVisible(!change.isEmpty());
        again.setText(present instanceof CheckResult.Marked ? "Check again" : "Audit again");
        again.getAccessibleContext().setAccessibleName(again.getText());
        audit.setVisible(!(again.isVisible()
                && present instanceof CheckResult.Audited audited
                && audited.inputs().isEmpty()));
        Ui.styled(audit, present == null ? Ui.PRIMARY : "");
        if (partial.isPresent()) {
            fillPartial(partial.get());
        } else if (present instanceof CheckResult.Audited audited) {
            fillReport(audited, change);
        } else if (present instanceof CheckResult.Marked marked) {
            fillMarks(marked, change);
        } else {
            fillPlaceholder();
        }
        body.revalidate();
        repaint();
    }

    private void fillPlaceholder() {
        verdict.setText(marking.exercise().map(this::describeTask).orElse("Are this scene's saves complete?"));
        Ui.styled(verdict, "font: bold");
        addLine(
                "audit-help",
                playhead.snapshot().scene().entry() == null
                        ? playhead.snapshot().scene().absence()
                        : "Press Audit. It saves and loads at many ticks, compares each load with the run that was"
                                + " never interrupted, and names the field that a save misses."
                                + (check.isVisible() ? " Check against the assignment gives your marks." : ""));
    }

    private String describeTask(Exercise exercise) {
        return "Your task: " + exercise.summary() + " Edit "
                + marking.sceneFile().orElseThrow()
                + " in any text editor; each time you save it, Timebox runs the new code.";
    }

    private void fillReport(CheckResult.Audited audited, String change) {
        Report report = audited.report();
        int count = report.findings().size();
        String inputs = audited.inputs().isEmpty() ? "" : " with your inputs";
        setVerdict(
                change,
                report.passed(),
                report.passed()
                        ? "Passed" + inputs + ": "
                                + (report.loads() == 1 ? "the one load" : "all " + report.loads() + " loads")
                                + " matched the original."
                        : "Failed" + inputs + ": " + count + (count == 1 ? " finding." : " findings."));
        addCards(audited.setup(), report.findings());
        if (!report.unproven().isEmpty()) {
            body.put(Ui.named(Ui.label("Not proven", "font: bold"), "audit-unproven", "Not proven"), "gap 10 10 6 0");
        }
        if (!report.unreached().isEmpty()) {
            addLine(
                    "audit-unreached",
                    "Never reached, and so not audited: " + String.join(", ", report.unreached())
                            + ". Play the scene into them, and audit with your inputs.");
        }
        for (int i = 0; i < report.notes().size(); i++) {
            addLine("audit-note-" + i, report.notes().get(i));
        }
    }

    private void fillPartial(Audits.Found found) {
        int count = found.findings().size();
        verdict.setText((audits.isAuditing() ? "Auditing…" : "Stopped early.")
                + (count == 0 ? "" : " " + count + (count == 1 ? " finding" : " findings") + " so far."));
        Ui.styled(verdict, count == 0 ? "font: bold" : Ui.ALERT);
        addCards(found.setup(), found.findings());
    }

    private void addCards(Setup setup, List<Finding> findings) {
        for (Finding finding : findings) {
            cards.add(body.put(new FindingCard(
                    "finding-" + cards.size(),
                    finding,
                    () -> audits.watch(setup, finding),
                    () -> showCode.accept(finding))));
        }
    }

    private void fillMarks(CheckResult.Marked marked, String change) {
        Grade grade = marked.grade();
        long passed = grade.marks().stream().filter(Grade.Mark::passed).count();
        setVerdict(
                change,
                grade.passed(),
                !grade.marked()
                        ? "No mark."
                        : "Score: " + grade.score() + " of 100. " + passed + " of "
                                + grade.marks().size() + " checks passed (" + TextFiles.nameOf(marked.assignment())
                                + ").");
        body.put(new MarkSheet(grade));
    }

    private void setVerdict(String change, boolean passed, String text) {
        verdict.setText(change.isEmpty() ? text : "Out of date. " + change + " since this result. " + text);
        Ui.styled(verdict, !change.isEmpty() ? "font: bold; " + Ui.MUTED : passed ? GOOD : Ui.ALERT);
    }

    private void addLine(String name, String text) {
        body.put(Ui.named(Ui.paragraph(text), name, "Note"), "gap 10 10 2 4");
    }
}
