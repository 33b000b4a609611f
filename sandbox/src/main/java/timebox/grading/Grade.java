package timebox.grading;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;
import timebox.audit.report.Finding;

/**
 * How one submission did.
 *
 * @param scene the id of its scene, or "" if none could be loaded
 * @param marks one for each check, in the assignment's order
 * @param problem why checks could not be run, such as a compile error or a time-out; "" if all were
 * @param notes what else the reader should know
 * @param output the start of what it printed
 */
public record Grade(
        String submission, String scene, List<Mark> marks, String problem, List<String> notes, String output) {
    /**
     * How one check went.
     *
     * @param worth its share of 100
     * @param message why it failed, or what a pass has not proven
     * @param findings those of an audit, as {@code audit --json} prints them
     */
    public record Mark(String check, double worth, boolean passed, String message, List<Finding.Brief> findings) {
        public double earned() {
            return passed ? worth : 0;
        }
    }

    /** Returns whether every check passed. */
    public boolean passed() {
        return marks.stream().allMatch(Mark::passed);
    }

    /** Returns the score from 0 to 100, to two decimals. */
    public BigDecimal score() {
        return rounded(marks.stream().mapToDouble(Mark::earned).sum());
    }

    /** Returns the text for the student. */
    public String feedback() {
        StringBuilder text = new StringBuilder(submission + ": " + score() + " of 100\n");
        notes.forEach(note -> text.append(note).append('\n'));
        text.append(problem.isEmpty() ? "" : "\n" + problem + "\n").append('\n');
        for (Mark mark : marks) {
            text.append((mark.passed ? "PASS " : "FAIL ") + mark.check + " (" + rounded(mark.earned()) + " of "
                    + rounded(mark.worth) + ")\n");
            text.append(mark.message.indent(5));
        }
        return text.append(output.isBlank() ? "" : "\nIt printed:\n" + output.indent(5))
                .toString();
    }

    Grade withNote(String note) {
        return new Grade(
                submission,
                scene,
                marks,
                problem,
                Stream.concat(notes.stream(), Stream.of(note)).toList(),
                output);
    }

    static BigDecimal rounded(double points) {
        BigDecimal number =
                BigDecimal.valueOf(points).setScale(2, RoundingMode.HALF_UP).stripTrailingZeros();
        return number.setScale(Math.max(0, number.scale()), RoundingMode.UNNECESSARY);
    }
}
