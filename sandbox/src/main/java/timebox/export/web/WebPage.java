package timebox.export.web;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import timebox.io.AtomicFiles;

/** A page to hand out: a title, and slides that are read from top to bottom. */
public record WebPage(String title, List<Slide> slides, Theme theme) {
    /** A section of the page. Those with a title are numbered; one with "" has no heading and no frame. */
    public record Slide(String title, List<Block> blocks) {
        public Slide {
            blocks = List.copyOf(blocks);
        }
    }

    public enum Theme {
        /** Light or dark, as the reader's device is set. */
        AUTO,
        LIGHT,
        DARK
    }

    public WebPage {
        slides = List.copyOf(slides);
    }

    /** Returns a page with one replay, below a sentence about it or "". */
    public static WebPage of(String title, String description, Replay replay, Theme theme) {
        Block about = new Block.Prose(new Html("<p>" + Html.ofText(description).markup() + "</p>"));
        Block player = Block.Player.of(replay);
        return new WebPage(
                title, List.of(new Slide("", description.isBlank() ? List.of(player) : List.of(about, player))), theme);
    }

    /** Returns the whole page. The same slides always give the same text. */
    public String html() {
        return new PageWriter().write(this);
    }

    /** Replaces a file with the page, or refuses and leaves the file as it was. */
    public void write(Path file) {
        byte[] bytes = html().getBytes(StandardCharsets.UTF_8);
        AtomicFiles.write(file, out -> out.write(bytes));
    }
}
