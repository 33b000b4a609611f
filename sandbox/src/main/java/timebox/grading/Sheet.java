package timebox.grading;

import java.util.List;
import java.util.stream.Stream;

/** The marks so far. A worker writes this down after each check, so that a later crash costs only the later ones. */
record Sheet(String scene, List<String> notes, List<Grade.Mark> marks, String problem, boolean timedOut) {
    static final Sheet BLANK = new Sheet("", List.of(), List.of(), "", false);

    Sheet about(String sceneId, List<String> sceneNotes) {
        return new Sheet(sceneId, sceneNotes, marks, problem, timedOut);
    }

    Sheet with(Grade.Mark mark) {
        return new Sheet(
                scene, notes, Stream.concat(marks.stream(), Stream.of(mark)).toList(), problem, timedOut);
    }

    Sheet stopped(String reason, boolean outOfTime) {
        return new Sheet(scene, notes, marks, reason, outOfTime);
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
