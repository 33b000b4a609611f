package timebox.grading;

import java.util.List;
import java.util.stream.Stream;

/**
 * The marks so far. A {@link MarkingProcess} writes them after each check, so that a crash loses only the later checks.
 */
record PartialGrade(String scene, List<String> notes, List<Grade.Mark> marks, String problem, boolean timedOut) {
    static final PartialGrade BLANK = new PartialGrade("", List.of(), List.of(), "", false);

    PartialGrade about(String sceneId, List<String> sceneNotes) {
        return new PartialGrade(sceneId, sceneNotes, marks, problem, timedOut);
    }

    PartialGrade with(Grade.Mark mark) {
        return new PartialGrade(
                scene, notes, Stream.concat(marks.stream(), Stream.of(mark)).toList(), problem, timedOut);
    }

    PartialGrade stopped(String reason, boolean outOfTime) {
        return new PartialGrade(scene, notes, marks, reason, outOfTime);
    }

    Grade toGrade(String submission, Assignment assignment, String output) {
        List<Grade.Mark> all = assignment.checks().stream()
                .map(check -> marks.stream()
                        .filter(mark -> mark.check().equals(check.name()))
                        .findFirst()
                        .orElse(new Grade.Mark(
                                check.name(), assignment.worth(check), false, "It could not be checked.", List.of())))
                .toList();
        return new Grade(submission, scene, all, problem, notes, output);
    }
}
