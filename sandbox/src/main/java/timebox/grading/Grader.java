package timebox.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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

    /**
     * The grades of a class, in the order of their names.
     *
     * @param strays the names of the files that belong to no student
     */
    public record Marked(List<Grade> grades, List<String> strays) {}

    private final Assignment assignment;
    private final boolean replays;

    public Grader(Assignment assignment) {
        this(assignment, false);
    }

    /** @param replays whether to record the loads that fail, for the students' pages */
    public Grader(Assignment assignment, boolean replays) {
        this.assignment = assignment;
        this.replays = replays;
    }

    /** Returns whether a source holds a class's work, as a folder or a ZIP does, and not one scene. */
    public static boolean isClassWork(Path source) {
        return Folders.isFolderOrZip(source);
    }

    /**
     * Marks a {@code .java} file, a jar, a folder or a ZIP as one submission, in a process of its own, just as in a class. So any thread
     * may call this, whatever else is running. A scene that does not compile gets a grade that says so.
     */
    public Grade grade(Path sceneFile) throws InterruptedException {
        return grade(sceneFile, TextFiles.nameOf(sceneFile));
    }

    /** Does the same, and gives the submission this name. */
    public Grade grade(Path sceneFile, String name) throws InterruptedException {
        try (TempFolder temp = new TempFolder()) {
            return mark(new Submissions(temp, Set.of()).one(sceneFile).named(name));
        } catch (IOException e) {
            throw new BadInputException("Cannot mark " + sceneFile + ": " + TextFiles.reason(e) + ".", e);
        }
    }

    /** Marks a scene on this thread, which must be the one that runs scenes, and with no limits. */
    public Grade gradeHere(SceneEntry scene) {
        PartialGrade partial = PartialGrade.BLANK.about(scene.id(), List.of());
        Marker marker = new Marker(assignment, scene);
        for (Check check : assignment.checks()) {
            partial = partial.with(marker.mark(check));
        }
        return partial.toGrade(
                new Submission(scene.id(), Student.NOBODY, Version.ONLY, Path.of(""), partial),
                assignment,
                "",
                List.of());
    }

    /**
     * Marks every submission in a folder or a ZIP, on all cores.
     *
     * @param ignored the lecturer's own files, which may lie among the submissions
     */
    public Marked gradeClass(Path source, Set<Path> ignored, Progress progress) throws InterruptedException {
        try (TempFolder temp = new TempFolder()) {
            Submissions.Found found = new Submissions(temp, ignored).find(source);
            List<Submission> submissions = found.submissions();
            if (submissions.isEmpty()) {
                throw new BadInputException(source + " holds no submissions: no .java file, jar, ZIP or folder.");
            }
            return new Marked(markAll(submissions, new ProgressCounter(submissions.size(), progress)), found.strays());
        } catch (IOException e) {
            throw new BadInputException(
                    "Cannot read the submissions in " + source + ": " + TextFiles.reason(e) + ".", e);
        }
    }

    private Grade mark(Submission submission) throws InterruptedException {
        return MarkingAttempt.make(submission, assignment, replays).grade();
    }

    private List<Grade> markAll(List<Submission> submissions, ProgressCounter tally) throws InterruptedException {
        List<MarkingAttempt> first = inParallel(submissions.stream()
                .<Callable<MarkingAttempt>>map(submission -> () -> {
                    MarkingAttempt attempt = MarkingAttempt.make(submission, assignment, replays);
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
