package timebox.export.web;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import timebox.io.AtomicFiles;

/** A page to hand out: a title, and slides that are read from top to bottom. */
public record WebPage(String title, List<Slide> slides, Theme theme) {
    /**
     * A section of the page.
     *
     * @param title or "" for a section with no heading and no frame
     * @param aside a few words at the far end of the heading, such as the slide's number
     */
    public record Slide(String title, String aside, List<Block> blocks) {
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
        Block about = new Block.Prose(Html.format("<p>%s</p>", description));
        Block player = Block.Player.of(replay);
        return new WebPage(
                title,
                List.of(new Slide("", "", description.isBlank() ? List.of(player) : List.of(about, player))),
                theme);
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
