package timebox.paint;

import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.frame.Picture;
import timebox.physics.state.Point;

/**
 * What is drawn on top of a picture to help the user read it.
 *
 * @param selected the id of the object to draw a ring around
 * @param ghost another take at the same tick, drawn in outline where it differs
 * @param previous the picture of one tick before, if velocities are to be drawn
 * @param contacts places in the world where bodies touch
 * @param trails earlier pictures, oldest first, for drawing the path of each moving object
 */
public record Highlights(
        @Nullable String selected,
        @Nullable Picture ghost,
        @Nullable Picture previous,
        List<Point> contacts,
        List<Picture> trails) {
    public static final Highlights NONE = new Highlights(null, null, null, List.of(), List.of());

    public Highlights withSelected(@Nullable String value) {
        return new Highlights(value, ghost, previous, contacts, trails);
    }

    public Highlights withGhost(@Nullable Picture value) {
        return new Highlights(selected, value, previous, contacts, trails);
    }

    public Highlights withPrevious(@Nullable Picture value) {
        return new Highlights(selected, ghost, value, contacts, trails);
    }

    public Highlights withContacts(List<Point> value) {
        return new Highlights(selected, ghost, previous, List.copyOf(value), trails);
    }

    public Highlights withTrails(List<Picture> value) {
        return new Highlights(selected, ghost, previous, contacts, List.copyOf(value));
    }
}
