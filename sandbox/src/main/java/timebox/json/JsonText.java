package timebox.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import timebox.io.BadInputException;
import timebox.io.Names;

/** Parses JSON that people may have edited. It allows comments and trailing commas, and refuses a key given twice. */
public final class JsonText {
    /** How deep a document may nest. */
    public static final int MAX_DEPTH = 64;

    /** Where a value is: the line of its key, from 1, and the offsets of its first character and past its last. */
    public record Span(int line, int start, int end) {}

    private static final JsonFactory PLAIN = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .build();
    private static final JsonFactory TOLERANT = PLAIN.rebuild()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private final JsonParser parser;
    private final int maxDepth;
    private final Map<String, Integer> sectionLimits;

    private JsonText(JsonParser parser, int maxDepth, Map<String, Integer> sectionLimits) {
        this.parser = parser;
        this.maxDepth = maxDepth;
        this.sectionLimits = sectionLimits;
    }

    /** Parses a document, or refuses it with the line, the column and the cause. */
    public static JsonElement parse(String text) {
        return parse(text, Map.of());
    }

    /** Refuses text that {@link #parse} would refuse. */
    public static void checkSyntax(String text) {
        parse(text);
    }

    /** Parses a document, giving up as soon as one of the named top-level objects has more members than its limit. */
    public static JsonElement parse(String text, Map<String, Integer> sectionLimits) {
        return parse(TOLERANT, text, MAX_DEPTH, sectionLimits);
    }

    /** Returns the text as a tree if it is a JSON object, by the standard's rules, that nests at most this deep. */
    public static Optional<JsonObject> asObject(String text, int maxDepth) {
        if (!text.stripLeading().startsWith("{")) {
            return Optional.empty();
        }
        try {
            return Optional.of(parse(PLAIN, text, maxDepth, Map.of()).getAsJsonObject());
        } catch (BadInputException notJson) {
            return Optional.empty();
        }
    }

    /**
     * Returns a JSON object on one line with its keys sorted, so that equal data gives equal text. Other text is kept.
     */
    public static String normalised(String text, int maxDepth) {
        return asObject(text, maxDepth).map(JsonPrinter::sorted).orElse(text);
    }

    /** Returns the path to a key in a JSON object, or failing that in the objects inside it. */
    public static Optional<List<String>> findKey(String text, String key) {
        return asObject(text, MAX_DEPTH).flatMap(object -> findKey(object, key));
    }

    /** Returns whether a JSON list or object holds any number, list or object. */
    public static boolean holdsNumbersOrContainers(String text) {
        JsonElement tree = parse(text);
        Collection<JsonElement> items = tree instanceof JsonObject object
                ? object.asMap().values()
                : tree instanceof JsonArray array ? array.asList() : List.of();
        return items.stream()
                .anyMatch(item -> item instanceof JsonPrimitive primitive ? primitive.isNumber() : !item.isJsonNull());
    }

    /** Refuses a document in which one of these keys is null, at any depth. */
    public static void refuseNull(String text, Set<String> keys) {
        refuseNull(parse(text), keys, List.of());
    }

    private static void refuseNull(JsonElement tree, Set<String> keys, List<String> path) {
        if (tree.isJsonNull() && !path.isEmpty() && keys.contains(path.get(path.size() - 1))) {
            throw BadInputException.at(path, "is null. Give it a value, or leave the key out.");
        }
        BiConsumer<String, JsonElement> descend = (part, value) -> refuseNull(
                value, keys, Stream.concat(path.stream(), Stream.of(part)).toList());
        if (tree instanceof JsonObject object) {
            object.asMap().forEach(descend);
        } else if (tree instanceof JsonArray array) {
            IntStream.range(0, array.size()).forEach(i -> descend.accept("[" + i + "]", array.get(i)));
        }
    }

    static JsonParser tokens(String text) throws IOException {
        return TOLERANT.createParser(text);
    }

    /** Returns a refusal of a JSON document with the document's name, and the line of the refused value, in front. */
    public static BadInputException locate(BadInputException refusal, String name, String text) {
        int line = refusal.path().isEmpty()
                ? 0
                : nearest(text, refusal.path()).map(Span::line).orElse(0);
        return refusal.in(name, line);
    }

    /** Finds the value at a path of keys and "[index]" parts, or else the deepest value on the way to it. */
    public static Optional<Span> nearest(String text, List<String> path) {
        try (JsonParser parser = tokens(text)) {
            return parser.nextToken() == null ? Optional.empty() : Optional.of(descend(parser, path, 1));
        } catch (IOException malformed) {
            return Optional.empty();
        }
    }

    private static Optional<List<String>> findKey(JsonObject object, String key) {
        if (object.has(key)) {
            return Optional.of(List.of(key));
        }
        return object.entrySet().stream()
                .filter(member -> member.getValue().isJsonObject())
                .flatMap(member -> findKey(member.getValue().getAsJsonObject(), key).stream()
                        .map(rest -> Stream.concat(Stream.of(member.getKey()), rest.stream())
                                .toList()))
                .findFirst();
    }

    private static Span descend(JsonParser parser, List<String> path, int line) throws IOException {
        int start = (int) parser.currentTokenLocation().getCharOffset();
        if (path.isEmpty() || !parser.currentToken().isStructStart()) {
            parser.skipChildren().finishToken();
        } else {
            for (int index = 0; !parser.nextToken().isStructEnd(); index++) {
                int memberLine = parser.currentTokenLocation().getLineNr();
                String part = "[" + index + "]";
                if (parser.hasToken(JsonToken.FIELD_NAME)) {
                    part = parser.currentName();
                    parser.nextToken();
                }
                if (part.equals(path.get(0))) {
                    return descend(parser, path.subList(1, path.size()), memberLine);
                }
                parser.skipChildren();
            }
        }
        return new Span(line, start, (int) parser.currentLocation().getCharOffset());
    }

    private static JsonElement parse(JsonFactory factory, String text, int maxDepth, Map<String, Integer> limits) {
        try (JsonParser parser = factory.createParser(text)) {
            return new JsonText(parser, maxDepth, limits).document(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private JsonElement document(String text) throws IOException {
        JsonElement root = null;
        try {
            if (parser.nextToken() == null) {
                throw BadInputException.atLine(1, 1, "it is empty, with no JSON in it.");
            }
            root = value(1, "");
            if (parser.nextToken() != null) {
                throw here(SyntaxErrors.AFTER_THE_END);
            }
            return root;
        } catch (JsonProcessingException e) {
            JsonLocation where = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
            String cause = root != null
                    ? SyntaxErrors.AFTER_THE_END
                    : SyntaxErrors.explain(e, text, (int) where.getCharOffset());
            throw BadInputException.atLine(where.getLineNr(), where.getColumnNr(), cause);
        }
    }

    private JsonElement value(int depth, String key) throws IOException {
        if (parser.currentToken().isStructStart() && depth > maxDepth) {
            throw here("it nests more than " + maxDepth + " deep, which is the limit.");
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(depth, key);
            case START_ARRAY -> array(depth);
            case VALUE_STRING -> new JsonPrimitive(parser.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new JsonPrimitive(new JsonNumber(parser.getText()));
            case VALUE_TRUE, VALUE_FALSE -> new JsonPrimitive(parser.getBooleanValue());
            default -> JsonNull.INSTANCE;
        };
    }

    private JsonObject object(int depth, String ownKey) throws IOException {
        int limit = depth == 2 ? sectionLimits.getOrDefault(ownKey, Integer.MAX_VALUE) : Integer.MAX_VALUE;
        JsonObject object = new JsonObject();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            if (object.has(key)) {
                throw here("the key " + Names.quote(key) + " is given twice. Keep one of them.");
            }
            if (object.size() == limit) {
                throw here(String.format(
                        Locale.ROOT, "\"%s\" has more than %,d entries, which is the limit.", ownKey, limit));
            }
            parser.nextToken();
            object.add(key, value(depth + 1, key));
        }
        return object;
    }

    private JsonArray array(int depth) throws IOException {
        JsonArray array = new JsonArray();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value(depth + 1, ""));
        }
        return array;
    }

    private BadInputException here(String problem) {
        JsonLocation where = parser.currentTokenLocation();
        return BadInputException.atLine(where.getLineNr(), where.getColumnNr(), problem);
    }
}
