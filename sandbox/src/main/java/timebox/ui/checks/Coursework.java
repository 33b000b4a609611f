package timebox.ui.checks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import timebox.catalog.SceneEntry;
import timebox.grading.Assignment;
import timebox.grading.Exercise;
import timebox.grading.Grade;
import timebox.grading.Grader;
import timebox.io.TextFiles;
import timebox.timeline.Progress;
import timebox.ui.drawer.Setup;
import timebox.ui.kit.Command;
import timebox.ui.kit.Ui;
import timebox.ui.session.Workbench;

/** Starts an exercise, and checks a scene against its assignment. */
final class Coursework {
    private static final int POLL_MILLIS = 100;

    final Command start;
    final Command check;

    private final Workbench bench;
    private final Consumer<Supplier<Path>> create;
    private final Consumer<Result> marked;
    private final Runnable started;
    /** The assignments that the user has picked, by the scene's file. */
    private final Map<Path, Path> picked = new HashMap<>();

    private boolean checking;

    Coursework(Workbench bench, Consumer<Supplier<Path>> create, Consumer<Result> marked, Runnable started) {
        this.bench = bench;
        this.create = create;
        this.marked = marked;
        this.started = started;
        start = bench.command("start-exercise", "Start exercise…", this::start);
        check = bench.command("check", "Check against the assignment", this::check)
                .key("F8")
                .help("Mark the scene's file as a lecturer would")
                .when(() -> !checking && sceneFile().isPresent());
    }

    /** Returns the open scene's file. A bundled scene has none. */
    private Optional<Path> sceneFile() {
        return Optional.ofNullable(bench.now().scene().entry()).flatMap(SceneEntry::file);
    }

    /** Returns whether the open scene can be checked without asking for an assignment. */
    boolean knowsAssignment() {
        return sceneFile().flatMap(this::assignmentOf).isPresent();
    }

    /** Returns what to do in the open scene, if it is one of the exercises. */
    Optional<String> task() {
        return sceneFile()
                .flatMap(file -> Exercise.all().stream()
                        .filter(exercise ->
                                exercise.id().equals(bench.now().scene().id()))
                        .findFirst()
                        .map(exercise -> "Your task: " + exercise.summary() + " Edit " + file
                                + " in any text editor; each time you save it, Timebox runs the new code."));
    }

    private void start() {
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
        if (bench.dialogs().choose("Start an exercise", form, "Choose a folder…") == 0) {
            choices.forEach((choice, exercise) -> {
                if (choice.isSelected()) {
                    bench.dialogs()
                            .folder("Where should the exercise go?")
                            .ifPresent(folder -> write(exercise, folder));
                }
            });
        }
    }

    private void write(Exercise exercise, Path folder) {
        create.accept(() -> {
            Path scene = exercise.copyTo(folder).scene();
            SwingUtilities.invokeLater(started);
            return scene;
        });
    }

    private Optional<Path> assignmentOf(Path scene) {
        return Exercise.assignmentBeside(scene)
                .or(() -> Optional.ofNullable(picked.get(scene)).filter(Files::isRegularFile));
    }

    private void check() {
        Setup setup = Setup.of(bench.now()).orElseThrow();
        Path scene = sceneFile().orElseThrow();
        assignmentOf(scene)
                .or(() -> bench.dialogs().openFile("Which assignment?", "Assignments", "json"))
                .ifPresent(assignment -> check(setup, scene, assignment));
    }

    private void check(Setup setup, Path scene, Path assignment) {
        checking = true;
        picked.remove(scene); // A wrong choice must be asked for again.
        bench.tasks()
                .run(
                        "Checking " + TextFiles.nameOf(scene) + " against " + TextFiles.nameOf(assignment),
                        progress -> {
                            try {
                                return grade(Assignment.read(assignment), scene, progress);
                            } finally {
                                SwingUtilities.invokeLater(() -> {
                                    checking = false;
                                    check.refresh();
                                });
                            }
                        },
                        grade -> {
                            picked.put(scene, assignment);
                            marked.accept(new Result.Marked(setup, assignment, grade));
                        });
    }

    /**
     * The file is marked in a process of its own, as it is in a class, so the marks are the lecturer's and the scene on
     * the canvas plays on. Only an interrupt ends that process, and only a report hears of Cancel.
     */
    private static Grade grade(Assignment assignment, Path scene, Progress progress) {
        FutureTask<Grade> marking = new FutureTask<>(() -> new Grader(assignment).grade(scene));
        new Thread(marking, "timebox-marking").start();
        try {
            while (true) {
                try {
                    return marking.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillMarking) {
                    progress.report(0, 0);
                }
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            marking.cancel(true);
        }
    }
}
