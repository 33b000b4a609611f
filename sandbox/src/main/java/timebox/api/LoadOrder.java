package timebox.api;

import java.util.Locale;

/**
 * The order of a load's start steps and restore steps. A correct scene gives the same run with each of the first three.
 */
public enum LoadOrder {
    /** Every participant is restored, and then the start steps run. An ordinary load does this. */
    HOLDERS_FIRST,
    /** The start steps run, and then every participant is restored. */
    PICKUPS_FIRST,
    /** The steps run in a seeded random order. */
    SHUFFLED,
    /** The pickups are withheld: they do not register until 180 ticks after the load. */
    LATE,
    /** The pickups are withheld, and register only when the user or a demo lets them in. */
    NEVER;

    /** Returns the name used on the command line, such as {@code holders-first}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
