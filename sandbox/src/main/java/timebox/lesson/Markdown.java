package timebox.lesson;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.front.matter.YamlFrontMatterBlock;
import org.commonmark.ext.front.matter.YamlFrontMatterExtension;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.task.list.items.TaskListItemsExtension;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.LineBreakRendering;
import org.commonmark.renderer.text.TextContentRenderer;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;

/** Parses Markdown, and turns its parts into {@link Prose} that is safe to show. */
final class Markdown {
    private static final int DEEPEST_NESTING = 40;
    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final Parser PARSER = Parser.builder()
            .extensions(TABLES)
            .extensions(List.of(TaskListItemsExtension.create(), YamlFrontMatterExtension.create()))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .maxOpenBlockParsers(DEEPEST_NESTING)
            .maxInlineNesting(DEEPEST_NESTING)
            .build();
    private static final HtmlRenderer HTML =
            HtmlRenderer.builder().extensions(TABLES).escapeHtml(true).build();
    private static final TextContentRenderer TEXT = TextContentRenderer.builder()
            .extensions(TABLES)
            .lineBreakRendering(LineBreakRendering.COMPACT)
            .build();
    private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://\\S+");

    /** Markdown takes an image whose address has a space for plain text. */
    private static final Pattern SPACED_IMAGE = Pattern.compile("!\\[[^\\[\\]]*+]\\(([^() ]++ [^()]++)\\)");

    private final String file;
    private final @Nullable Path folder;
    private final Consumer<String> flaws;

    /** @param folder where the images are, or null for a lesson that has none */
    Markdown(String file, @Nullable Path folder, Consumer<String> flaws) {
        this.file = file;
        this.folder = folder;
        this.flaws = flaws;
    }

    /** Parses a text, and leaves out its comments and its front matter. */
    static Node parse(String text) {
        // A no-break space after the marks looks the same, but Markdown would take the heading for a paragraph.
        Node document = PARSER.parse(text.replaceAll("(?m)^(#{1,6})\\h", "$1 "));
        for (Node node : inside(document)) {
            if (node instanceof YamlFrontMatterBlock
                    || (node instanceof HtmlBlock block && isComment(block.getLiteral()))
                    || (node instanceof HtmlInline inline && isComment(inline.getLiteral()))) {
                node.unlink();
            }
        }
        return document;
    }

    static List<Node> children(Node parent) {
        List<Node> children = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            children.add(child);
        }
        return children;
    }

    /** Returns a node and all that is in it, in the order of the text. */
    static List<Node> inside(Node node) {
        List<Node> all = new ArrayList<>(List.of(node));
        children(node).forEach(child -> all.addAll(inside(child)));
        return all;
    }

    /** Returns the line on which a node begins, counted from 1. */
    static int lineOf(Node node) {
        return node.getSourceSpans().isEmpty()
                ? lineOf(node.getParent())
                : node.getSourceSpans().get(0).getLineIndex() + 1;
    }

    /** Returns a heading's words on one line. */
    String title(Node heading) {
        return prose(heading).text();
    }

    Prose prose(Node node) {
        List<Path> images = new ArrayList<>();
        for (Node part : inside(node)) {
            if (part instanceof Image image) {
                resolve(image, images);
            } else if (part instanceof Link link
                    && !WEB_ADDRESS.matcher(link.getDestination()).matches()) {
                keepOnlyText(link);
            } else if (part instanceof Text text) {
                SPACED_IMAGE
                        .matcher(text.getLiteral())
                        .results()
                        .forEach(image -> addFlaw(
                                text,
                                new BadInputException("An image's name that has a space goes between < and >, as in (<"
                                        + image.group(1) + ">).")));
            }
        }
        Prose.Kind kind = kindOf(node);
        String html = HTML.render(node).strip();
        String text = plainText(node);
        return new Prose(kind, node instanceof Paragraph ? text.replace('\n', ' ') : text, html, List.copyOf(images));
    }

    /** The renderer would put quotes around code, and an address after a link. */
    private static String plainText(Node node) {
        for (Node part : inside(node)) {
            if (part instanceof Link || part instanceof Image) {
                keepOnlyText(part);
            } else if (part instanceof Code code) {
                code.insertBefore(new Text(code.getLiteral()));
                code.unlink();
            }
        }
        return TEXT.render(node).stripTrailing();
    }

    private void resolve(Image image, List<Path> images) {
        try {
            if (folder == null) {
                throw new BadInputException("A bundled lesson cannot show an image.");
            }
            Path found = Images.find(folder, image.getDestination());
            image.setDestination(found.toUri().toString());
            images.add(found);
        } catch (BadInputException e) {
            addFlaw(image, e);
            keepOnlyText(image);
        }
    }

    private void addFlaw(Node node, BadInputException problem) {
        flaws.accept(String.valueOf(problem.in(file, lineOf(node)).getMessage()));
    }

    private static void keepOnlyText(Node node) {
        children(node).forEach(node::insertBefore);
        node.unlink();
    }

    private static Prose.Kind kindOf(Node node) {
        if (node instanceof FencedCodeBlock || node instanceof IndentedCodeBlock) {
            return Prose.Kind.CODE;
        } else if (node instanceof TableBlock) {
            return Prose.Kind.TABLE;
        }
        return node.getFirstChild() instanceof Image image && image.getNext() == null
                ? Prose.Kind.IMAGE
                : Prose.Kind.TEXT;
    }

    private static boolean isComment(String html) {
        String text = html.strip();
        return text.startsWith("<!--") && text.indexOf("-->") == text.length() - "-->".length();
    }
}
