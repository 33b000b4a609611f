package timebox.grading;

import java.nio.file.FileSystemException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import timebox.author.AuthorCode;
import timebox.io.BadInputException;

/**
 * The marks so far. A {@link MarkingProcess} writes them after each check, so that a crash loses only the later checks.
 */
record PartialGrade(String scene, List<String> notes, List<Grade.Mark> marks, String problem, Stop stop) {
    static final PartialGrade BLANK = new PartialGrade("", List.of(), List.of(), "", Stop.NONE);

    /** Why the marking stopped early. */
    enum Stop {
        NONE,
        /** The submission is at fault, and keeps what it had earned. */
        SUBMISSION,
        OUT_OF_TIME,
        /** Timebox or the machine is at fault, so there is no mark. */
        TIMEBOX
    }

    PartialGrade about(String sceneId, List<String> sceneNotes) {
        return new PartialGrade(
                sceneId, Stream.concat(notes.stream(), sceneNotes.stream()).toList(), marks, problem, stop);
    }

    PartialGrade with(Grade.Mark mark) {
        return new PartialGrade(
                scene, notes, Stream.concat(marks.stream(), Stream.of(mark)).toList(), problem, stop);
    }

    PartialGrade stopped(Stop why, String reason) {
        String lead = why == Stop.TIMEBOX ? "Timebox itself failed, so there is no mark. " : "";
        return new PartialGrade(scene, notes, marks, lead + reason, why);
    }

    /** Blames the submission if its code threw or its files were refused, and otherwise Timebox or the disk. */
    PartialGrade stoppedBy(Throwable failure) {
        List<Throwable> causes = ExceptionUtils.getThrowableList(failure);
        boolean refused = failure instanceof BadInputException;
        boolean own = causes.stream()
                        .anyMatch(cause ->
                                !AuthorCode.framesOf(cause.getStackTrace()).isEmpty())
                || (refused && causes.stream().noneMatch(FileSystemException.class::isInstance));
        return stopped(
                own ? Stop.SUBMISSION : Stop.TIMEBOX,
                refused ? String.valueOf(failure.getMessage()) : "It could not be marked: " + failure);
    }

    boolean isFinal(Assignment assignment) {
        return stop != Stop.NONE || marks.size() == assignment.checks().size();
    }

    Grade toGrade(Submission submission, Assignment assignment, String output, List<LoadReplay> replays) {
        boolean marked = stop != Stop.TIMEBOX;
        List<Grade.Mark> all = assignment.checks().stream()
                .map(check -> marks.stream()
                        .filter(mark -> marked && mark.check().equals(check.name()))
                        .findFirst()
                        .orElse(new Grade.Mark(
                                check.name(), assignment.worth(check), false, Grade.Mark.NOT_CHECKED, List.of())))
                .toList();
        return new Grade(
                submission.name(),
                submission.student(),
                submission.version(),
                scene,
                marked,
                all,
                problem,
                notes,
                output,
                replays);
    }
}
