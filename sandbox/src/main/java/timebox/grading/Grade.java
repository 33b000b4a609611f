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
 * @param marked false if Timebox itself failed. Then there is no score, and the problem says why
 * @param marks one for each check, in the assignment's order
 * @param problem why checks could not be run, such as a compile error or a time-out; "" if all were
 * @param notes what else the reader should know
 * @param output the start of what it printed
 * @param replays the loads on which it failed, if they were asked for
 */
public record Grade(
        String submission,
        Student student,
        Version version,
        String scene,
        boolean marked,
        List<Mark> marks,
        String problem,
        List<String> notes,
        String output,
        List<LoadReplay> replays) {
    /**
     * How one check went.
     *
     * @param worth its share of 100
     * @param message why it failed, or what a pass has not proven
     * @param findings those of an audit, as {@code audit --json} prints them
     */
    public record Mark(String check, double worth, boolean passed, String message, List<Finding.Brief> findings) {
        /** The message of a check that the marking never came to. */
        public static final String NOT_CHECKED = "It could not be checked.";

        public double earned() {
            return passed ? worth : 0;
        }
    }

    /** Returns whether every check passed. */
    public boolean passed() {
        return marks.stream().allMatch(Mark::passed);
    }

    /** Returns the score from 0 to 100, to two decimals. It means nothing unless the submission was marked. */
    public BigDecimal score() {
        return scoreOutOf(100);
    }

    /** Returns the score scaled to a maximum, to two decimals. */
    public BigDecimal scoreOutOf(double maximum) {
        return rounded(marks.stream().mapToDouble(Mark::earned).sum() * (maximum / 100));
    }

    /** Returns "50 of 100", or "no mark". */
    public String result() {
        return marked ? score() + " of 100" : "no mark";
    }

    /** Returns the text for the student. */
    public String feedback() {
        StringBuilder text = new StringBuilder(submission + ": " + result() + "\n");
        notes.forEach(note -> text.append(note).append('\n'));
        text.append(problem.isEmpty() ? "" : "\n" + problem + "\n").append('\n');
        for (Mark mark : marked ? marks : List.<Mark>of()) {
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
                student,
                version,
                scene,
                marked,
                marks,
                problem,
                Stream.concat(notes.stream(), Stream.of(note)).toList(),
                output,
                replays);
    }

    /** Returns points as they are shown: with at most two decimals. */
    public static BigDecimal rounded(double points) {
        // A sum such as 4.374999999999999 must round as the 4.375 that it stands for.
        BigDecimal number = BigDecimal.valueOf(points)
                .setScale(9, RoundingMode.HALF_UP)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros();
        return number.setScale(Math.max(0, number.scale()), RoundingMode.UNNECESSARY);
    }
}
