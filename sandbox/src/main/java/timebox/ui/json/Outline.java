package timebox.ui.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;
import timebox.json.JsonText;

/** A JSON text with the index from its paths to its lines and back. It does not change once made. */
final class Outline {
    /** The save's last key. Its contents mean nothing to a reader, so they are neither indexed nor compared. */
    static final String SOLVER = "solver";

    private final String text;
    private final Node root;

    /** The text must have "\n" for its line ends. */
    Outline(String text) {
        this.text = text;
        try (JsonParser parser = JsonText.tokens(text)) {
            if (parser.nextToken() == null) {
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

    Node root() {
        return root;
    }

    /** Returns the value at a path, or else the deepest one on the way to it. */
    Node nearest(List<String> path) {
        Node node = root;
        for (String key : path) {
            Node child = node.children.get(key);
            if (child == null) {
                break;
            }
            node = child;
        }
        return node;
    }

    Optional<Node> find(List<String> path) {
        return Optional.of(nearest(path)).filter(node -> node.path().size() == path.size());
    }

    /** Returns the outermost value that starts on a line, or else the innermost one that the line is part of. */
    Node atLine(int line) {
        Node node = root;
        while (node.line != line) {
            Optional<Node> inner = node.children.values().stream()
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
    String excerpt(Node node) {
        int longest = 120;
        String start = text.substring(node.start, Math.min(node.end, node.start + longest));
        return start.replaceAll("\\n\\s*", " ") + (node.end - node.start > longest ? "…" : "");
    }

    /** The strict parser words the fault better than the token stream can. */
    private BadInputException refusal(@Nullable IOException cause) {
        JsonText.parse(text);
        return new BadInputException("The text is not JSON.", cause);
    }

    private Node read(JsonParser parser, @Nullable Node parent, String key, int line, int depth) throws IOException {
        Node node =
                new Node(parent, key, line, (int) parser.currentTokenLocation().getCharOffset());
        if (depth == 1 && key.equals(SOLVER)) {
            parser.skipChildren().finishToken();
        } else if (!parser.currentToken().isStructStart()) {
            node.value = scalar(parser);
        } else if (depth > JsonText.MAX_DEPTH) {
            throw refusal(null);
        } else {
            readMembers(parser, node, depth);
        }
        node.end = (int) parser.currentLocation().getCharOffset();
        node.endLine = line(parser);
        return node;
    }

    private void readMembers(JsonParser parser, Node node, int depth) throws IOException {
        node.value = parser.getText();
        boolean numbers = parser.hasToken(JsonToken.START_ARRAY);
        Map<String, Node> children = new LinkedHashMap<>();
        while (!parser.nextToken().isStructEnd()) {
            int line = line(parser);
            String key = parser.hasToken(JsonToken.FIELD_NAME) ? parser.currentName() : "[" + children.size() + "]";
            if (parser.hasToken(JsonToken.FIELD_NAME)) {
                parser.nextToken();
            }
            numbers &= parser.currentToken().isNumeric();
            children.put(key, read(parser, node, key, line, depth + 1));
        }
        if (numbers && !children.isEmpty()) {
            node.value =
                    children.values().stream().map(child -> child.value).collect(Collectors.joining(",", "[", "]"));
        } else {
            node.children = children;
        }
    }

    private static String scalar(JsonParser parser) throws IOException {
        String spelt = parser.getText();
        if (parser.hasToken(JsonToken.VALUE_NUMBER_FLOAT)) {
            double number = parser.getDoubleValue();
            boolean whole = number == Math.rint(number) && Math.abs(number) < 1e15;
            return whole
                    ? (spelt.startsWith("-") ? "-" : "") + (long) Math.abs(number)
                    : "~" + Double.doubleToLongBits(number);
        }
        return parser.hasToken(JsonToken.VALUE_STRING) ? '"' + spelt : spelt;
    }

    private static int line(JsonParser parser) {
        return parser.currentTokenLocation().getLineNr() - 1;
    }
}
