package timebox.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import timebox.cli.Main;

/**
 * Follows a page in an empty folder, as its reader would. It acts on the comment before each code block:
 *
 * <ul>
 *   <li>{@code edit: NAME} makes a diff's change;
 *   <li>{@code exit: N} is what the block's commands exit with, where that is not 0;
 *   <li>{@code output} is lines that the last command printed, in order, with "…" for any text.
 * </ul>
 */
final class Reader {
    private static final String JAVA = "java -jar timebox.jar";
    private static final Set<String> COMMANDS = Set.of("list", "run", "audit", "new", "export", "lesson");
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|\\S+");

    private final Page page;
    private final Path folder;
    private String printed = "";

    private Reader(Page page, Path folder) {
        this.page = page;
        this.folder = folder;
    }

    static void follow(Page page, Path folder) throws IOException {
        Reader reader = new Reader(page, folder);
        for (Page.Block block : page.blocks()) {
            reader.follow(block);
        }
    }

    private void follow(Page.Block block) throws IOException {
        if (block.note().startsWith("edit:")) {
            change(block.after("edit:"), side(block, "- "), side(block, "+ "));
        } else if (block.note().equals("output")) {
            assertThat(printed).as("the output on %s", page).containsPattern(pattern(block.code()));
        } else if (!block.note().startsWith("from:") && !block.language().equals("timebox")) {
            block.code().lines().forEach(line -> run(line.strip(), block));
        }
    }

    private void change(String name, String old, String replacement) throws IOException {
        String text = Page.read(folder.resolve(name));
        assertThat(text).as("%s, which %s edits", name, page).containsOnlyOnce(old);
        Files.writeString(folder.resolve(name), text.replace(old, replacement));
    }

    private void run(String line, Page.Block block) {
        assertThat(line)
                .as("a block on %s that names no source is commands, which every shell reads alike", page)
                .startsWith(JAVA)
                .doesNotContainPattern("['|<>$%&;`\\\\*]");
        List<String> words = WORD.matcher(line.substring(JAVA.length()))
                .results()
                .map(word -> word.group(1) != null ? word.group(1) : word.group())
                .collect(Collectors.toCollection(ArrayList::new));
        if (words.isEmpty()) {
            words.add("list"); // These two would open the window, so check that it would have something to show.
        } else if (!COMMANDS.contains(words.get(0))) {
            words.add(0, "run");
        }
        int expected = block.note().startsWith("exit:") ? Integer.parseInt(block.after("exit:")) : 0;
        if (page.file().getParent().endsWith("exercises") && words.get(0).equals("audit")) {
            expected = 1; // The starter is not mended here.
        }
        StringWriter all = new StringWriter();
        int exit = Main.execute(new PrintWriter(all), new PrintWriter(all), inFolder(words));
        printed = all.toString().replace("\r\n", "\n");
        assertThat(exit).as("the exit code of %s%n%s", line, printed).isEqualTo(expected);
    }

    /** A process cannot change its working folder, so this puts the folder in front of each file's name. */
    private String[] inFolder(List<String> words) {
        if (words.get(0).equals("new")) {
            boolean named = !words.get(1).startsWith("-");
            words.add(1, folder + "/" + (named ? words.remove(1) : ""));
        }
        return words.stream()
                .map(word -> word.matches("\\.|[\\w.-]+\\.[a-z]+")
                        ? folder.resolve(word).toString()
                        : word)
                .toArray(String[]::new);
    }

    private static String side(Page.Block diff, String sign) {
        return diff.code()
                .lines()
                .filter(line -> line.startsWith(sign))
                .map(line -> line.substring(sign.length()))
                .collect(Collectors.joining("\n"));
    }

    private static Pattern pattern(String output) {
        return Pattern.compile(output.lines()
                .map(line -> Arrays.stream(line.split("…", -1))
                        .map(Pattern::quote)
                        .collect(Collectors.joining(".*", "^", "$")))
                .collect(Collectors.joining("(?s:.*?)", "(?m)", "")));
    }
}
