package timebox.script;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.physics.state.Point;

/** The words that follow a step's name on its line. They are taken from either end, since a name may have spaces. */
final class Words {
    private static final Pattern DECIMAL =
            Pattern.compile("[-+]?(\\d{1,40}\\.?\\d{0,40}|\\.\\d{1,40})([eE][-+]?\\d{1,2})?");

    private final String form;
    private String text;

    /** @param form how the step is written, such as {@code hold KEY N} */
    Words(String form, String text) {
        this.form = form;
        this.text = text;
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    String first() {
        int space = requireAny().indexOf(' ');
        String word = space < 0 ? text : text.substring(0, space);
        text = text.substring(word.length()).strip();
        return word;
    }

    String last() {
        int start = requireAny().lastIndexOf(' ') + 1;
        String word = text.substring(start);
        text = text.substring(0, start).strip();
        return word;
    }

    /** Takes all that is left. */
    String rest() {
        String rest = requireAny();
        text = "";
        return rest;
    }

    /** Takes the last two words as a point in metres. */
    Point lastPoint() {
        float y = (float) number(last());
        return new Point((float) number(last()), y);
    }

    void requireEnd() {
        if (!text.isEmpty()) {
            throw wrong(Names.quote(text) + " is too much.");
        }
    }

    int count(String word) {
        long count = whole(word);
        if (count < 0 || count > Integer.MAX_VALUE) {
            throw wrong(word + " is not from 0 to " + Integer.MAX_VALUE + ".");
        }
        return (int) count;
    }

    long whole(String word) {
        try {
            return Long.parseLong(word);
        } catch (NumberFormatException e) {
            throw wrong(Names.quote(word) + " is not a whole number of up to 18 digits, such as 120.");
        }
    }

    double number(String word) {
        if (!DECIMAL.matcher(word).matches() || Float.isInfinite(Float.parseFloat(word))) {
            throw wrong(Names.quote(word) + " is not a number such as 2 or -0.25.");
        }
        return Double.parseDouble(word);
    }

    /** Returns the constant that a word names in either case, or refuses with the nearest. */
    static <T extends Enum<T>> T choice(String kind, String word, T[] choices) {
        List<String> names = Arrays.stream(choices).map(Object::toString).toList();
        return Arrays.stream(choices)
                .filter(choice -> choice.toString().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new BadInputException("There is no " + kind + " " + Names.quote(word) + ". The "
                        + kind + "s are " + Names.listWithHint(word, names)));
    }

    BadInputException wrong(String problem) {
        return new BadInputException(problem + " The step is written \"" + form + "\".");
    }

    private String requireAny() {
        if (text.isEmpty()) {
            throw wrong("Something is missing.");
        }
        return text;
    }
}
