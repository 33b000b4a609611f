package timebox.lesson;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.commonmark.ext.task.list.items.TaskListItemMarker;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Document;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.io.TextFiles;
import timebox.io.UserText;

/** Reads a lesson's Markdown into slides, or refuses it with the line of its first mistake. */
public final class LessonReader {
    private static final int MOST_BYTES = 1 << 20;
    private static final int MOST_CHOICES = 9;
    private static final String SCRIPT_FENCE = "timebox";
    private static final Pattern NOTES_LABEL =
            Pattern.compile("(?i)(?:notes|(?:speaker|presenter)(?:['’]s)? notes?) ?:\\s*");

    /** A box that Markdown does not take for one, such as {@code []} or {@code [ x]}. */
    private static final Pattern MISTYPED_BOX = Pattern.compile("\\[\\s*[xX]?\\s*].*", Pattern.DOTALL);

    private final String file;
    private final List<String> flaws = new ArrayList<>();
    private final Markdown markdown;
    private final List<Lesson.Slide> slides = new ArrayList<>();
    private final Map<Integer, Integer> questionsByWords = new HashMap<>();
    private final List<Block> blocks = new ArrayList<>();
    private final List<Prose> notes = new ArrayList<>();
    private @Nullable String title;

    /** The heading of the slide being read, or null above the first. */
    private @Nullable String heading;

    private LessonReader(String file, @Nullable Path folder) {
        this.file = file;
        markdown = new Markdown(file, folder, flaws::add);
    }

    /** Returns whether a name ends as a Markdown file's does. */
    public static boolean isLesson(String name) {
        return name.toLowerCase(Locale.ROOT).matches("(?s).*\\.(md|markdown)");
    }

    /**
     * Reads a lesson's file.
     *
     * @param notices is told if the file's encoding had to be guessed
     */
    static Lesson read(Path file, Consumer<String> notices) {
        UserText content = UserText.read(file, MOST_BYTES);
        content.notice().ifPresent(notices);
        return parse(
                TextFiles.nameOf(file), content.text(), file.toAbsolutePath().getParent());
    }

    /** @param folder where its images are, or null if it has none */
    static Lesson parse(String file, String text, @Nullable Path folder) {
        LessonReader reader = new LessonReader(file, folder);
        Markdown.children(Markdown.parse(text)).forEach(reader::add);
        reader.endSlide();
        if (reader.slides.isEmpty()) {
            throw new BadInputException("There is no slide. Begin each with a line such as \"## We save\".")
                    .in(file, 1);
        }
        return new Lesson(file, reader.title(), List.copyOf(reader.slides), List.copyOf(reader.flaws));
    }

    private String title() {
        return title != null ? title : file.replaceFirst("\\.\\w+$", "");
    }

    private void add(Node node) {
        if (node instanceof Heading top && top.getLevel() == 1 && title == null && heading == null) {
            title = markdown.title(top);
        } else if (node instanceof Heading next && next.getLevel() <= 2) {
            endSlide();
            heading = markdown.title(next);
        } else if (isScript(node)) {
            blocks.add(steps((FencedCodeBlock) node));
        } else if (!(node instanceof ThematicBreak || node instanceof LinkReferenceDefinition)) {
            // A script that is indented belongs to the list above it, by Markdown's rules, but is meant to follow it.
            List<Node> scripts =
                    Markdown.inside(node).stream().filter(this::isScript).toList();
            List<Block.Steps> indented = scripts.stream()
                    .map(script -> steps((FencedCodeBlock) script))
                    .toList();
            scripts.forEach(Node::unlink);
            addText(node);
            blocks.addAll(indented);
        }
    }

    private void addText(Node node) {
        if (node instanceof ListBlock && Markdown.children(node).stream().anyMatch(LessonReader::hasBox)) {
            blocks.add(question(node));
            return;
        }
        refuseBoxes(node);
        if (node instanceof Paragraph
                && node.getFirstChild() instanceof Text first
                && first.getLiteral().matches("##\\p{L}.*")) {
            throw mistake(node, "A slide's heading needs a space after \"##\".");
        }
        if (node instanceof BlockQuote && removeNotesLabel(node)) {
            Markdown.children(node).stream()
                    .map(markdown::prose)
                    .filter(note -> !note.text().isEmpty())
                    .forEach(notes::add);
        } else {
            blocks.add(new Block.Text(markdown.prose(node)));
        }
    }

    private void endSlide() {
        if (heading != null || !blocks.isEmpty() || !notes.isEmpty()) {
            slides.add(new Lesson.Slide(heading != null ? heading : title(), List.copyOf(blocks), List.copyOf(notes)));
        }
        blocks.clear();
        notes.clear();
    }

    /** Refuses a fence that is never closed or nearly says "timebox", since steps would go unplayed with no sign of it. */
    private boolean isScript(Node node) {
        if (!(node instanceof FencedCodeBlock fence)) {
            return false;
        }
        String language = fence.getInfo().split("\\s", 2)[0].toLowerCase(Locale.ROOT);
        boolean runsIntoAnother = language.equals(SCRIPT_FENCE)
                && fence.getLiteral().lines().anyMatch(line -> line.strip().startsWith("```"));
        if (fence.getClosingFenceLength() == null || runsIntoAnother) {
            throw mistake(fence, "This block is never closed. End it with a line of three backticks.");
        }
        if (!language.equals(SCRIPT_FENCE)
                && language.length() >= SCRIPT_FENCE.length() - 1
                && !Names.hint(language, List.of(SCRIPT_FENCE)).isEmpty()) {
            throw mistake(
                    fence, "A block marked " + Names.quote(language) + " is not played. Did you mean \"timebox\"?");
        }
        return language.equals(SCRIPT_FENCE);
    }

    private static Block.Steps steps(FencedCodeBlock fence) {
        return new Block.Steps(Markdown.lineOf(fence) + 1, fence.getLiteral());
    }

    private Block.Question question(Node list) {
        List<Node> items = Markdown.children(list);
        int answer = answerOf(list, items);
        Prose prompt = Prose.EMPTY;
        if (list.getPrevious() instanceof Paragraph && blocks.get(blocks.size() - 1) instanceof Block.Text above) {
            prompt = above.prose();
            blocks.remove(blocks.size() - 1);
        }
        List<Prose> choices = items.stream().map(this::choice).toList();
        int words = List.of(
                        prompt.text().isEmpty() ? String.valueOf(heading) : prompt.text(),
                        choices.stream().map(Prose::text).toList())
                .hashCode();
        String id = Integer.toHexString(words) + "." + questionsByWords.merge(words, 1, Integer::sum);
        return new Block.Question(prompt, choices, answer, id);
    }

    private int answerOf(Node list, List<Node> items) {
        items.stream().filter(item -> !hasBox(item)).findFirst().ifPresent(item -> {
            throw mistake(item, "This choice has no box. Begin it with \"- [ ] \", or with \"- [x] \" if it is right.");
        });
        int[] ticked = IntStream.range(0, items.size())
                .filter(i -> ((TaskListItemMarker) items.get(i).getFirstChild()).isChecked())
                .toArray();
        if (ticked.length == 0) {
            throw mistake(list, "This question has no right answer. Tick one choice, as in \"- [x] No\".");
        } else if (ticked.length > 1) {
            throw mistake(
                    items.get(ticked[1]),
                    "This question has a right answer already, on line " + Markdown.lineOf(items.get(ticked[0]))
                            + ". Tick only one choice.");
        } else if (items.size() < 2 || items.size() > MOST_CHOICES) {
            throw mistake(list, "A question has 2 to " + MOST_CHOICES + " choices, but this has " + items.size() + ".");
        }
        return ticked[0];
    }

    private Prose choice(Node item) {
        item.getFirstChild().unlink();
        refuseBoxes(item);
        List<Node> parts = Markdown.children(item);
        Node whole = new Document();
        parts.forEach(whole::appendChild);
        return markdown.prose(parts.size() == 1 ? parts.get(0) : whole);
    }

    /** Refuses what looks like a question, but would be shown as a plain list that gives its answer away. */
    private void refuseBoxes(Node node) {
        for (Node part : Markdown.inside(node)) {
            if (part instanceof TaskListItemMarker) {
                throw mistake(part, "A question cannot be inside a list or a quote. Begin its choices at the margin.");
            } else if (part.getParent() instanceof ListBlock
                    && part.getFirstChild() instanceof Paragraph first
                    && first.getFirstChild() instanceof Text text
                    && MISTYPED_BOX.matcher(text.getLiteral()).matches()) {
                throw mistake(part, "A choice is written \"- [ ] Yes\" or \"- [x] No\", with those spaces.");
            }
        }
    }

    private static boolean hasBox(Node item) {
        return item.getFirstChild() instanceof TaskListItemMarker;
    }

    /** Removes "Notes:", plain or bold, from the start of a quote. Returns whether it was there. */
    private static boolean removeNotesLabel(Node quote) {
        List<Text> texts = Markdown.inside(quote).stream()
                .filter(Text.class::isInstance)
                .map(Text.class::cast)
                .toList();
        Matcher label = NOTES_LABEL.matcher(texts.stream().map(Text::getLiteral).collect(Collectors.joining()));
        if (!label.lookingAt()) {
            return false;
        }
        int left = label.end();
        for (Text text : texts) {
            int cut = Math.min(left, text.getLiteral().length());
            text.setLiteral(text.getLiteral().substring(cut));
            left -= cut;
        }
        return true;
    }

    private BadInputException mistake(Node node, String problem) {
        return new BadInputException(problem).in(file, Markdown.lineOf(node));
    }
}
