package timebox.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import timebox.catalog.SceneEntry;
import timebox.grading.Assignment;
import timebox.grading.Exercise;
import timebox.grading.Grade;
import timebox.grading.Grader;
import timebox.io.TextFiles;
import timebox.session.async.Pending;
import timebox.timeline.Progress;

/** Checks the open scene's file against its assignment. */
public final class Marking {
    private static final int POLL_MILLIS = 100;

    private final BackgroundTasks tasks;
    private final Playhead playhead;

    /** The assignments that the user has picked, by the scene's file. */
    private final Map<Path, Path> picked = new HashMap<>();

    private boolean checking;

    Marking(BackgroundTasks tasks, Playhead playhead) {
        this.tasks = tasks;
        this.playhead = playhead;
    }

    /** Returns the open scene's file. A bundled scene has none. */
    public Optional<Path> sceneFile() {
        return Optional.ofNullable(playhead.snapshot().scene().entry()).flatMap(SceneEntry::file);
    }

    /** Returns the exercise that the open scene's file is an answer to. */
    public Optional<Exercise> exercise() {
        return sceneFile()
                .flatMap(file -> Exercise.all().stream()
                        .filter(exercise ->
                                exercise.id().equals(playhead.snapshot().scene().id()))
                        .findFirst());
    }

    /** Returns the assignment that lies beside the scene's file, or else the one that it was last checked against. */
    public Optional<Path> assignment() {
        return sceneFile()
                .flatMap(scene -> Exercise.assignmentBeside(scene)
                        .or(() -> Optional.ofNullable(picked.get(scene)).filter(Files::isRegularFile)));
    }

    public boolean canCheck() {
        return !checking && sceneFile().isPresent();
    }

    /** Marks the file in a process of its own, as a lecturer would. The scene on the canvas plays on. */
    public Pending<CheckResult.Marked> check(Path assignment) {
        Setup setup = Setup.of(playhead.snapshot()).orElseThrow();
        Path scene = sceneFile().orElseThrow();
        checking = true;
        picked.remove(scene); // If this assignment is refused, the user must be asked again.
        return tasks.call(
                        "Checking " + TextFiles.nameOf(scene) + " against " + TextFiles.nameOf(assignment),
                        progress -> new CheckResult.Marked(
                                setup, assignment, grade(Assignment.read(assignment), scene, progress)))
                .onEnd(() -> checking = false)
                .thenRun(() -> picked.put(scene, assignment));
    }

    /** Grades on a thread of its own. The grader stops only when interrupted, so this one polls for Cancel. */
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
