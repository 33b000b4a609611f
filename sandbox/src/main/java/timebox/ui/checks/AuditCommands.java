package timebox.ui.checks;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import net.miginfocom.swing.MigLayout;
import timebox.grading.Exercise;
import timebox.session.Audits;
import timebox.session.CheckResult;
import timebox.session.Marking;
import timebox.session.Scenes;
import timebox.session.async.Pending;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.Dialogs;
import timebox.ui.kit.Icons;
import timebox.ui.kit.Ui;

/** The commands that audit the open scene, mark it, or start an exercise. */
public final class AuditCommands {
    public final Command audit;
    public final Command auditMine;
    public final Command check;
    public final Command startExercise;

    private final Commands commands;
    private final Audits audits;
    private final Marking marking;
    private final Scenes scenes;
    private final Dialogs dialogs;
    private Consumer<CheckResult> results = result -> {};
    private Runnable exerciseStarted = () -> {};

    public AuditCommands(Commands commands, Audits audits, Marking marking, Scenes scenes, Dialogs dialogs) {
        this.commands = commands;
        this.audits = audits;
        this.marking = marking;
        this.scenes = scenes;
        this.dialogs = dialogs;
        audits.onAudited(result -> {
            commands.refresh();
            results.accept(result);
        });
        audit = commands.add("audit", "Audit", () -> await(audits.audit()))
                .key("F7")
                .icon(Icons.AUDIT)
                .help("Check that the scene's saves are complete")
                .when(audits::canAudit);
        auditMine = commands.add("audit-mine", "Audit with my inputs", () -> await(audits.auditUsersInputs()))
                .key("shift F7")
                .help("Audit the presses, keys and drags of your own run")
                .when(audits::canAudit);
        startExercise = commands.add("start-exercise", "Start exercise…", this::askForExercise);
        check = commands.add("check", "Check against the assignment", this::check)
                .key("F8")
                .help("Mark the scene's file as a lecturer would")
                .when(marking::canCheck);
    }

    void onResult(Consumer<CheckResult> listener) {
        results = listener;
    }

    void onExerciseStarted(Runnable listener) {
        exerciseStarted = listener;
    }

    /** Runs the audit or the marking that gave a result again. */
    void repeat(CheckResult earlier) {
        if (earlier instanceof CheckResult.Audited audited && audits.canAudit()) {
            await(audits.repeat(audited));
        } else if (earlier instanceof CheckResult.Marked) {
            check.run();
        }
    }

    /** Disables the commands that must wait for a result, until it comes. */
    private void await(Pending<? extends CheckResult> result) {
        commands.refresh();
        result.onEnd(commands::refresh);
    }

    private void check() {
        marking.assignment()
                .or(() -> dialogs.openFile("Which assignment?", "Assignments", "json"))
                .ifPresent(assignment -> await(marking.check(assignment).thenAccept(results)));
    }

    private void askForExercise() {
        JPanel form = new JPanel(new MigLayout("insets 0, wrap 1, gapy 0"));
        ButtonGroup group = new ButtonGroup();
        Map<JRadioButton, Exercise> choices = new LinkedHashMap<>();
        for (Exercise exercise : Exercise.all()) {
            JRadioButton choice = new JRadioButton((choices.size() + 1) + ". " + exercise.title(), choices.isEmpty());
            form.add(Ui.named(Ui.styled(choice, "font: bold"), "exercise-" + exercise.id(), exercise.title()));
            form.add(Ui.label(exercise.summary()), "gapleft 22, gapbottom 8");
            group.add(choice);
            choices.put(choice, exercise);
        }
        form.add(Ui.label("Timebox writes a starter and its assignment, and never overwrites a file.", Ui.MUTED));
        if (dialogs.choose("Start an exercise", form, "Choose a folder…") == 0) {
            choices.forEach((choice, exercise) -> {
                if (choice.isSelected()) {
                    dialogs.folder("Where should the exercise go?")
                            .ifPresent(folder ->
                                    scenes.startExercise(exercise, folder).thenRun(exerciseStarted));
                }
            });
        }
    }
}
