package timebox.paint;

import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.frame.Picture;
import timebox.physics.state.Point;

/**
 * What the viewer adds to a picture.
 *
 * @param selected the id of the object to ring
 * @param ghost another take at the same tick, drawn in outline where it differs
 * @param previous the picture of one tick before, if velocities are to be drawn
 * @param contacts places in the world where bodies touch
 * @param trails earlier pictures, oldest first, through which each moving object leaves a line
 * @param badge a word or two for the corner, or ""
 */
public record Marks(
        @Nullable String selected,
        @Nullable Picture ghost,
        @Nullable Picture previous,
        List<Point> contacts,
        List<Picture> trails,
        String badge) {
    public static final Marks NONE = new Marks(null, null, null, List.of(), List.of(), "");

    public Marks withSelected(@Nullable String value) {
        return new Marks(value, ghost, previous, contacts, trails, badge);
    }

    public Marks withGhost(@Nullable Picture value) {
        return new Marks(selected, value, previous, contacts, trails, badge);
    }

    public Marks withPrevious(@Nullable Picture value) {
        return new Marks(selected, ghost, value, contacts, trails, badge);
    }

    public Marks withContacts(List<Point> value) {
        return new Marks(selected, ghost, previous, List.copyOf(value), trails, badge);
    }

    public Marks withTrails(List<Picture> value) {
        return new Marks(selected, ghost, previous, contacts, List.copyOf(value), badge);
    }

    public Marks withBadge(String value) {
        return new Marks(selected, ghost, previous, contacts, trails, value);
    }
}
