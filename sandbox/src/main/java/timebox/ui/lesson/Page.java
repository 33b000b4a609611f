package timebox.ui.lesson;

import java.util.List;
import timebox.lesson.Prose;
import timebox.ui.kit.Command;

/** Text, questions and buttons to show at a size that is chosen later. Equal pages look the same. */
public record Page(List<Part> parts) {
    /** How many choices have a key. */
    public static final int ANSWER_KEYS = 9;

    /** One part of a page. */
    public sealed interface Part {}

    /** Plain words, which a test or a screen reader finds by their name. */
    public record Words(String name, String text, Tone tone) implements Part {}

    /** A piece of a lesson. */
    public record Marked(Prose prose, boolean bold) implements Part {}

    /**
     * The choices of a question.
     *
     * @param html each choice as safe markup
     * @param right the index of the right one once the question is closed, and -1 while it is open
     * @param chosen the index of the one that was chosen, or -1
     */
    public record Choices(List<String> html, int right, int chosen) implements Part {}

    /** A row of buttons. */
    public record Buttons(List<Command> commands) implements Part {}

    public enum Tone {
        TITLE,
        PLAIN,
        BOLD,
        MUTED,
        RIGHT,
        WRONG
    }

    /** Returns the letter of a choice, counted from 0. */
    public static String letter(int choice) {
        return Character.toString('A' + choice);
    }
}
