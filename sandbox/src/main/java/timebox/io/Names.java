package timebox.io;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Phrases for messages about a name that does not exist. */
public final class Names {
    private static final int MOST_LISTED = 20;
    private static final int LONGEST_SHOWN = 80;

    private Names() {}

    /** Returns "Idle, Chase and Rest", or "none". A long list is cut short. */
    public static String list(Collection<String> names) {
        List<String> shown = names.stream().limit(MOST_LISTED).toList();
        if (names.size() > MOST_LISTED) {
            return String.join(", ", shown) + " and " + (names.size() - MOST_LISTED) + " more";
        }
        if (shown.size() < 2) {
            return shown.isEmpty() ? "none" : shown.get(0);
        }
        return String.join(", ", shown.subList(0, shown.size() - 1)) + " and " + shown.get(shown.size() - 1);
    }

    /** Returns the list of names as the end of a sentence, and then the {@link #hint} for the wrong one. */
    public static String listWithHint(String wrong, Collection<String> names) {
        return list(names) + "." + hint(wrong, names);
    }

    /** Returns {@code " Did you mean "Chase"?"} if one of the names is close to the wrong one, or else "". */
    public static String hint(String wrong, Collection<String> names) {
        LevenshteinDistance distance = new LevenshteinDistance(Math.min(3, 1 + wrong.length() / 4));
        String best = null;
        int bestDistance = Integer.MAX_VALUE;
        for (String name : names) {
            int edits = distance.apply(wrong.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
            if (edits >= 0 && edits < bestDistance) {
                best = name;
                bestDistance = edits;
            }
        }
        return best == null ? "" : " Did you mean " + quote(best) + "?";
    }

    /** Returns the text in quotes, cut short if it is long. */
    public static String quote(String text) {
        return '"' + shorten(text) + '"';
    }

    /** Returns the text, cut short if it is long. */
    public static String shorten(String text) {
        return text.length() <= LONGEST_SHOWN ? text : text.substring(0, LONGEST_SHOWN) + "...";
    }
}
