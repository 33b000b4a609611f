package timebox.grading;

import java.nio.file.Path;
import java.util.List;

/** Makes grades for the tests of the reports, with no scene to run. */
public final class Grades {
    /** Its checks give 25 and 75. */
    public static final Assignment ASSIGNMENT = Assignment.parse("", """
            { "title": "Lab 3", "scene": "guard", "checks": [
              { "name": "+1, or so", "kind": "audit" }, { "name": "<i>", "weight": 3, "kind": "audit" } ] }""");

    private Grades() {}

    public static Grade of(String name, int score) {
        return of(name, score, "guard", "");
    }

    /** The text is what the scene printed, and the message of each check. */
    public static Grade of(String name, int score, String scene, String text) {
        return grade(
                name,
                text,
                PartialGrade.BLANK
                        .about(scene, List.of())
                        .with(new Grade.Mark("+1, or so", 25, score % 75 == 25, text, List.of()))
                        .with(new Grade.Mark("<i>", 75, score >= 75, text, List.of())));
    }

    public static Grade failedOn(String name) {
        return grade(name, "", PartialGrade.BLANK.stoppedBy(new IllegalStateException("a fault of Timebox's")));
    }

    private static Grade grade(String name, String output, PartialGrade partial) {
        HandedIn file = HandedIn.of(Path.of(name.replaceAll("[^\\w .-]", "x")));
        return partial.toGrade(Submission.of(file, file.path()).named(name), ASSIGNMENT, output, List.of());
    }
}
