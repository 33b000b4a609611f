package timebox.course;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Markdown page. The comment on the line before a code block says what the block is, and so how to check it. */
record Page(Path file, String text) {
    static final Path TOP = Path.of("..");
    static final Path COURSE = TOP.resolve("tutorials");

    private static final Pattern BLOCK = Pattern.compile("(?m)^(?: *<!-- (.*) -->\\n)? *```(\\w*)\\n((?s:.*?))^ *```$");

    /** A code block, with the text of its comment, or "" if it has none. */
    record Block(String note, String language, String code) {
        /** Returns what follows a label in the comment, or "" if the comment is of another kind. */
        String after(String label) {
            return note.startsWith(label) ? note.substring(label.length()).strip() : "";
        }
    }

    static Page of(Path file) {
        return new Page(file, read(file));
    }

    static List<Page> under(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .map(Page::of)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String read(Path file) {
        try {
            return Files.readString(file).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<Block> blocks() {
        return BLOCK.matcher(text)
                .results()
                .map(found -> new Block(Objects.toString(found.group(1), ""), found.group(2), found.group(3)))
                .toList();
    }

    /** Returns the text without its code blocks. */
    String prose() {
        return BLOCK.matcher(text).replaceAll("");
    }

    /** Returns the first group of each match in the prose, with line breaks as spaces. */
    List<String> find(String regex) {
        return Pattern.compile(regex)
                .matcher(prose())
                .results()
                .map(found -> found.group(1).replaceAll("\\s+", " "))
                .toList();
    }

    @Override
    public String toString() {
        return file.toString();
    }
}
