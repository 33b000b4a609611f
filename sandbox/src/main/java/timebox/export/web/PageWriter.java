package timebox.export.web;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.commons.text.StringSubstitutor;
import timebox.paint.Style;

/** Puts a page together from its slides and this package's resources. One instance writes one page. */
final class PageWriter {
    private static final List<String> STYLES = List.of("page.css", "player.css", "marks.css");
    private static final List<String> SCRIPTS = List.of(
            "replay.js",
            "colors.js",
            "bodies.js",
            "joints.js",
            "text.js",
            "painter.js",
            "inspector.js",
            "pane.js",
            "player.js",
            "questions.js",
            "page.js");

    /** All that the scripts read. Sprites are stored once, and each replay lists the indexes of its own. */
    private record PageData(
            Map<String, String> light, Map<String, String> dark, List<String> sprites, List<Stored> replays) {}

    private record Stored(List<Integer> sprites, String packed) {}

    private final Table<Replay> replays = new Table<>();
    private final StringBuilder body = new StringBuilder();
    private int questions;

    String write(WebPage page) {
        for (WebPage.Slide slide : page.slides()) {
            if (slide.title().isEmpty()) {
                body.append("<section>\n");
            } else {
                body.append(Html.format(
                                "<section class=\"slide\"><header><h2>%s</h2><span>%s</span></header>",
                                slide.title(), slide.aside())
                        .markup());
            }
            slide.blocks().forEach(this::block);
            body.append("</section>\n");
        }
        String style = joined(STYLES);
        String script = "\n\"use strict\";\n" + joined(SCRIPTS);
        return fill(
                "page.html",
                Map.of(
                        "theme", page.theme().name().toLowerCase(Locale.ROOT),
                        "title", text(page.title()),
                        "style", style,
                        "styleHash", hash(style),
                        "script", script,
                        "scriptHash", hash(script),
                        "slides", body.toString(),
                        "templates", resource("player.html"),
                        "data", data()));
    }

    private void block(Block block) {
        if (block instanceof Block.Prose prose) {
            body.append("<div class=\"prose\">" + prose.html().markup() + "</div>\n");
        } else if (block instanceof Block.Question question) {
            question(question);
        } else if (block instanceof Block.Player player) {
            body.append("<div class=\"player\">\n");
            player.panes()
                    .forEach(pane -> body.append("<div class=\"pane\" data-replay=\"" + replays.indexOf(pane.replay())
                            + "\" data-label=\"" + text(pane.label()) + "\" data-verdict=\""
                            + pane.verdict().name().toLowerCase(Locale.ROOT) + "\"></div>\n"));
            body.append("</div>\n");
        } else {
            throw new IllegalStateException("no case for " + block);
        }
    }

    private void question(Block.Question question) {
        String choices = question.choices().stream()
                .map(choice -> "<button type=\"button\" class=\"choice\"><span>" + choice.markup() + "</span></button>")
                .collect(Collectors.joining("\n"));
        body.append(fill(
                "question.html",
                Map.of(
                        "id", "question-" + ++questions,
                        "answer", Integer.toString(question.answer()),
                        "prompt", question.prompt().markup(),
                        "choices", choices,
                        "explanation", question.explanation().markup())));
    }

    private String data() {
        Table<String> sprites = new Table<>();
        List<Stored> stored = replays.values().stream()
                .map(replay -> new Stored(
                        replay.sprites().stream().map(sprites::indexOf).toList(), replay.packed()))
                .toList();
        return PackedJson.of(
                new PageData(Style.colorsByName(false), Style.colorsByName(true), sprites.values(), stored));
    }

    private static String text(String text) {
        return Html.ofText(text).markup();
    }

    /** Fills in a template's {@code ${names}}. The values are not searched for more names, as users write some. */
    private static String fill(String template, Map<String, String> values) {
        return new StringSubstitutor(values)
                .setDisableSubstitutionInValues(true)
                .replace(resource(template));
    }

    private static String joined(List<String> names) {
        return names.stream().map(PageWriter::resource).collect(Collectors.joining("\n"));
    }

    /** Returns a resource with Unix line ends, since a browser takes the hash of a script after changing to those. */
    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(PageWriter.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String hash(String text) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
