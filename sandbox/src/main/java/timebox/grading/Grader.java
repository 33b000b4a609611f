package timebox.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import timebox.catalog.SceneEntry;
import timebox.io.BadInputException;
import timebox.io.TextFiles;

/** Marks scenes against an assignment. Its methods block; interrupting one ends the processes that it started. */
public final class Grader {
    /** Is told of each submission's final grade. The calls come one at a time, on any thread. */
    @FunctionalInterface
    public interface Progress {
        void graded(Grade grade, int done, int total);
    }

    private final Assignment assignment;

    public Grader(Assignment assignment) {
        this.assignment = assignment;
    }

    /** Returns whether a source holds a class's work, as a folder or a ZIP does, and not one scene. */
    public static boolean isClassWork(Path source) {
        return Files.isDirectory(source) || Submissions.is(".zip", source);
    }

    /**
     * Marks a {@code .java} file or a jar as it is on disk, in a process of its own, just as in a class. So any thread
     * may call this, whatever else is running. A scene that does not compile gets a grade that says so.
     */
    public Grade grade(Path sceneFile) throws InterruptedException {
        return grade(sceneFile, TextFiles.nameOf(sceneFile));
    }

    /** Does the same, and gives the submission this name. */
    public Grade grade(Path sceneFile, String name) throws InterruptedException {
        return mark(new Submission(name, sceneFile, ""));
    }

    /** Marks a scene on this thread, which must be the one that runs scenes, and with no limits. */
    public Grade gradeHere(SceneEntry scene) {
        PartialGrade partial = PartialGrade.BLANK.about(scene.id(), List.of());
        Marker marker = new Marker(assignment, scene);
        for (Check check : assignment.checks()) {
            partial = partial.with(marker.mark(check));
        }
        return partial.toGrade(scene.id(), assignment, "");
    }

    /** Marks every submission in a folder or a ZIP, on all cores, and returns the grades in the order of their names. */
    public List<Grade> gradeClass(Path source, Progress progress) throws InterruptedException {
        try (TempFolder temp = new TempFolder()) {
            List<Submission> submissions = new Submissions(temp).find(source);
            if (submissions.isEmpty()) {
                throw new BadInputException(source + " holds no submissions: no .java file, jar, ZIP or folder.");
            }
            return markAll(submissions, new ProgressCounter(submissions.size(), progress));
        } catch (IOException e) {
            throw new BadInputException(
                    "Cannot read the submissions in " + source + ": " + TextFiles.reason(e) + ".", e);
        }
    }

    private Grade mark(Submission submission) throws InterruptedException {
        return MarkingAttempt.make(submission, assignment).grade();
    }

    private List<Grade> markAll(List<Submission> submissions, ProgressCounter tally) throws InterruptedException {
        List<MarkingAttempt> first = inParallel(submissions.stream()
                .<Callable<MarkingAttempt>>map(submission -> () -> {
                    MarkingAttempt attempt = MarkingAttempt.make(submission, assignment);
                    if (!attempt.timedOut()) {
                        tally.add(attempt.grade());
                    }
                    return attempt;
                })
                .toList());
        List<Grade> grades = new ArrayList<>();
        for (int i = 0; i < submissions.size(); i++) {
            // A submission that timed out is marked again alone, as the others may have slowed it down.
            grades.add(
                    first.get(i).timedOut()
                            ? tally.add(
                                    mark(submissions.get(i)).withNote("It ran out of time, and was tried again alone."))
                            : first.get(i).grade());
        }
        return grades;
    }

    private static List<MarkingAttempt> inParallel(List<Callable<MarkingAttempt>> tasks) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<MarkingAttempt> attempts = new ArrayList<>();
            for (Future<MarkingAttempt> attempt : pool.invokeAll(tasks)) {
                attempts.add(attempt.get());
            }
            return attempts;
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        } finally {
            pool.shutdownNow();
            pool.awaitTermination(1, TimeUnit.MINUTES);
        }
    }

    private static final class ProgressCounter {
        private final int total;
        private final Progress progress;
        private int done;

        ProgressCounter(int total, Progress progress) {
            this.total = total;
            this.progress = progress;
        }

        synchronized Grade add(Grade grade) {
            progress.graded(grade, ++done, total);
            return grade;
        }
    }
}
