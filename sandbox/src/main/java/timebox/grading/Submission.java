package timebox.grading;

import java.nio.file.Path;

/**
 * One version of one student's work, which gets one row of marks.
 *
 * @param name the name of the file or folder that was handed in
 * @param path a {@code .java} file, a jar, or a folder to search for one
 * @param before what is known before it is marked: notes, and any reason why it cannot be
 */
record Submission(String name, Student student, Version version, Path path, PartialGrade before) {
    static Submission of(HandedIn file, Path path) {
        return new Submission(file.name(), file.student(), file.version(), path, PartialGrade.BLANK);
    }

    Submission with(PartialGrade known) {
        return new Submission(name, student, version, path, known);
    }

    Submission named(String otherName) {
        return new Submission(otherName, student, version, path, before);
    }
}
