package timebox.grading;

import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import timebox.grading.Student.Naming;
import timebox.io.FileNames;

/**
 * A file or a folder of an export, with what its name says.
 *
 * @param name its name in the export
 * @param ownName the name that the student gave it, without what the course system put in front; "" for a folder or a
 *     receipt that the system made
 */
record HandedIn(Path path, String name, Student student, String ownName, long sequence) {
    /** {@code Ann Lee_501_assignsubmission_file_Guard.java}, or a folder. The default group has no number. */
    private static final Pattern MOODLE = Pattern.compile("(?s)(.*?)(?:_(\\d+))?_assignsubmission_[a-z0-9]+(?:_(.*))?");

    /** {@code Lab 3_alee_attempt_2026-10-05-14-03-22_Guard.java}. The word "attempt" is in the site's language. */
    private static final Pattern BLACKBOARD =
            Pattern.compile("(?s)(.+?_.+?)_\\p{L}+_(\\d{4}(?:-\\d\\d){5})(?:\\.txt|_(.*))?");

    private static final String CANVAS_FILE = "_(?:(\\d{1,18})_(.+)|(?:text|link)\\.html)";

    /** {@code anon_Ab3xZ_9001_Guard.java}. */
    private static final Pattern CANVAS_ANONYMOUS = Pattern.compile(
            "(?s)(?:(?i:late)_)?(anon_(?!(?i:late)_)(?:\\d{5}|(?=\\d*\\p{Alpha})\\p{Alnum}+))" + CANVAS_FILE);

    /** {@code leeann_LATE_103_9001_Guard.java}. */
    private static final Pattern CANVAS = Pattern.compile("(?s)(.*?)(?:_(?i:late))?_(\\d+)" + CANVAS_FILE);

    /** {@code lee_103_Guard.java}, or the folder {@code lee_103}. */
    private static final Pattern NUMBERED = Pattern.compile("(?s)(.+?_(\\d+)(?:_|$|(?=\\.\\w+$)))(.*)");

    /** What Canvas, a browser or a file manager adds to a name that is taken. */
    private static final Pattern COPY = Pattern.compile("(?:-(\\d{1,4})| ?\\((\\d{1,4})\\))(?=(?:\\.[^.]*)?$)");

    static HandedIn of(Path path) {
        String name = FileNames.of(path);
        Matcher match = MOODLE.matcher(name);
        if (match.matches()) {
            return new HandedIn(
                    path, name, new Student(Naming.MOODLE, match.group(1), text(match, 2)), text(match, 3), 0);
        }
        if (match.usePattern(BLACKBOARD).matches()) {
            long time = Long.parseLong(match.group(2).replace("-", ""));
            return new HandedIn(path, name, new Student(Naming.BLACKBOARD, match.group(1), ""), text(match, 3), time);
        }
        if (match.usePattern(CANVAS_ANONYMOUS).matches()) {
            Student student = new Student(Naming.CANVAS_ANONYMOUS, match.group(1), "");
            return new HandedIn(path, name, student, text(match, 3), number(match, 2));
        }
        if (match.usePattern(CANVAS).matches()) {
            Student student = new Student(Naming.CANVAS, match.group(1), match.group(2));
            return new HandedIn(path, name, student, text(match, 4), number(match, 3));
        }
        return match.usePattern(NUMBERED).matches()
                ? new HandedIn(path, name, new Student(Naming.OTHER, match.group(1), match.group(2)), match.group(3), 0)
                : new HandedIn(path, name, Student.NOBODY, name, 0);
    }

    /** Returns this file as that of whoever the first letters of its name stand for. */
    HandedIn ownedBy(String prefix) {
        return new HandedIn(
                path, name, new Student(Naming.OTHER, prefix, student.id()), name.substring(prefix.length()), 0);
    }

    /** Returns {@code gate.svg} for {@code gate-1.svg}: the name that it had if it is a copy. */
    String firstName() {
        return COPY.matcher(ownName).replaceFirst("");
    }

    Version version() {
        Matcher copy = COPY.matcher(ownName);
        return new Version(
                sequence,
                copy.find() ? (int) (number(copy, 1) + number(copy, 2)) : 0,
                path.toFile().lastModified());
    }

    private static String text(Matcher match, int group) {
        return Objects.requireNonNullElse(match.group(group), "");
    }

    private static long number(Matcher match, int group) {
        return Long.parseLong("0" + text(match, group));
    }
}
