package timebox.ui.json;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;
import timebox.json.JsonText;
import timebox.json.JsonTokens;
import timebox.json.JsonTokens.Kind;

/** A JSON text with the index from its paths to its lines and back. It does not change once made. */
final class Outline {
    /** The save's last key. Its contents mean nothing to a reader, so they are neither indexed nor compared. */
    static final String SOLVER = "solver";

    private final String text;
    private final OutlineNode root;

    /** The text must have "\n" for its line ends. */
    Outline(String text) {
        this.text = text;
        try (JsonTokens parser = new JsonTokens(text)) {
            if (parser.next() == Kind.NONE) {
                throw refusal(null);
            }
            root = read(parser, null, "", line(parser), 0);
        } catch (IOException malformed) {
            throw refusal(malformed);
        }
    }

    String text() {
        return text;
    }

    OutlineNode root() {
        return root;
    }

    /** Returns the value at a path, or else the deepest one on the way to it. */
    OutlineNode nearest(List<String> path) {
        OutlineNode node = root;
        for (String key : path) {
            OutlineNode child = node.children.get(key);
            if (child == null) {
                break;
            }
            node = child;
        }
        return node;
    }

    Optional<OutlineNode> find(List<String> path) {
        return Optional.of(nearest(path)).filter(node -> node.path().size() == path.size());
    }

    /** Returns the outermost value that starts on a line, or else the innermost one that the line is part of. */
    OutlineNode atLine(int line) {
        OutlineNode node = root;
        while (node.line != line) {
            Optional<OutlineNode> inner = node.children.values().stream()
                    .filter(child -> child.spans(line))
                    .findFirst();
            if (inner.isEmpty()) {
                break;
            }
            node = inner.get();
        }
        return node;
    }

    /** Returns the start of a value as it is written, on one line. */
    String excerpt(OutlineNode node) {
        int longest = 120;
        String start = text.substring(node.start, Math.min(node.end, node.start + longest));
        return start.replaceAll("\\n\\s*", " ") + (node.end - node.start > longest ? "…" : "");
    }

    /**
     * Makes the error for a text that is not JSON. It parses the text again, because the strict parser has better
     * messages.
     */
    private BadInputException refusal(@Nullable IOException cause) {
        JsonText.checkSyntax(text);
        return new BadInputException("The text is not JSON.", cause);
    }

    private OutlineNode read(JsonTokens parser, @Nullable OutlineNode parent, String key, int line, int depth)
            throws IOException {
        OutlineNode node = new OutlineNode(parent, key, line, parser.start());
        if (depth == 1 && key.equals(SOLVER)) {
            parser.skipValue();
        } else if (parser.kind() != Kind.START_OBJECT && parser.kind() != Kind.START_LIST) {
            node.value = scalar(parser);
        } else if (depth > JsonText.MAX_DEPTH) {
            throw refusal(null);
        } else {
            readMembers(parser, node, depth);
        }
        node.end = parser.end();
        node.endLine = line(parser);
        return node;
    }

    private void readMembers(JsonTokens parser, OutlineNode node, int depth) throws IOException {
        node.value = parser.text();
        boolean numbers = parser.kind() == Kind.START_LIST;
        Map<String, OutlineNode> children = new LinkedHashMap<>();
        while (parser.next() != Kind.END) {
            int line = line(parser);
            String key = parser.kind() == Kind.KEY ? parser.text() : "[" + children.size() + "]";
            if (parser.kind() == Kind.KEY) {
                parser.next();
            }
            numbers &= parser.kind() == Kind.INTEGER || parser.kind() == Kind.DECIMAL;
            children.put(key, read(parser, node, key, line, depth + 1));
        }
        if (numbers && !children.isEmpty()) {
            node.value =
                    children.values().stream().map(child -> child.value).collect(Collectors.joining(",", "[", "]"));
        } else {
            node.children = children;
        }
    }

    private static String scalar(JsonTokens parser) throws IOException {
        String spelt = parser.text();
        if (parser.kind() == Kind.DECIMAL) {
            double number = Double.parseDouble(spelt);
            boolean whole = number == Math.rint(number) && Math.abs(number) < 1e15;
            return whole
                    ? (spelt.startsWith("-") ? "-" : "") + (long) Math.abs(number)
                    : "~" + Double.doubleToLongBits(number);
        }
        return parser.kind() == Kind.STRING ? '"' + spelt : spelt;
    }

    private static int line(JsonTokens parser) {
        return parser.line() - 1;
    }
}
