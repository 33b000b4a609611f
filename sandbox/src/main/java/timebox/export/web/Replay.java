package timebox.export.web;

import java.util.List;
import java.util.function.Consumer;
import timebox.export.Clip;

/**
 * A clip, packed for a page. It is only text, so the process that marks a submission can hand it over in a file.
 *
 * @param packed its {@link ReplayData}, as {@link PackedJson} writes it
 * @param sprites the SVG text of each sprite. They are apart, so that a page can store once those that replays share
 */
public record Replay(String packed, List<String> sprites) {
    /** The longest replay: five minutes. */
    public static final int MAX_TICKS = 5 * 60 * 60;

    public Replay {
        sprites = List.copyOf(sprites);
    }

    /**
     * Plays a clip and packs it, or refuses one that is too long for a page as soon as that is known.
     *
     * @param ghostLabel says which run the ghost is, after "Ghost: "
     * @param notices is told of each sprite that cannot be drawn
     */
    public static Replay of(Clip clip, String ghostLabel, Consumer<String> notices) {
        ReplayPacker packer = new ReplayPacker(clip.ticks(), notices);
        clip.frames().play(1, packer::add);
        return packer.finish(ghostLabel);
    }
}
