package timebox.ui.drawer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LongestCommonSubsequence;

/** Compares two short texts line by line. */
final class LineDiff {
    private LineDiff() {}

    /** Returns the numbers, from 0, of the lines that are left over when the two texts are lined up. */
    static SortedSet<Integer> onlyIn(List<String> lines, List<String> others) {
        // Commons Text compares characters, so each distinct line stands in as one.
        Map<String, Character> letters = new HashMap<>();
        Function<List<String>, String> spell = text -> text.stream()
                .map(line -> letters.computeIfAbsent(line.strip(), unused -> (char) letters.size())
                        .toString())
                .collect(Collectors.joining());
        String own = spell.apply(lines);
        CharSequence common = new LongestCommonSubsequence().longestCommonSubsequence(own, spell.apply(others));
        SortedSet<Integer> leftOver = new TreeSet<>();
        for (int line = 0, matched = 0; line < own.length(); line++) {
            if (matched < common.length() && own.charAt(line) == common.charAt(matched)) {
                matched++;
            } else if (!lines.get(line).isBlank()) {
                leftOver.add(line);
            }
        }
        return leftOver;
    }
}
