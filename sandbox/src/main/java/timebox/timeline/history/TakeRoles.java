package timebox.timeline.history;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The takes that are in use. {@link TakeTree#pruned} keeps these, and may drop any other.
 *
 * @param current the take on the timeline
 * @param ghost the take that is drawn as an outline behind it
 * @param setAside the user's own takes, while a finding or a lab has the timeline
 * @param lab the runs of the last save lab, which the user can switch between
 * @param audited the take whose inputs were last audited. Its frames are not needed
 */
public record TakeRoles(
        @Nullable TakeId current,
        @Nullable TakeId ghost,
        @Nullable SetAside setAside,
        List<TakeId> lab,
        @Nullable TakeId audited) {
    static final TakeRoles NONE = new TakeRoles(null, null, null, List.of(), null);

    /** A current take and its ghost, to go back to. */
    public record SetAside(TakeId current, @Nullable TakeId ghost) {}

    public TakeRoles showing(@Nullable TakeId newCurrent, @Nullable TakeId newGhost) {
        return new TakeRoles(newCurrent, newGhost, setAside, lab, audited);
    }

    public TakeRoles withSetAside(@Nullable SetAside takes) {
        return new TakeRoles(current, ghost, takes, lab, audited);
    }

    public TakeRoles withLab(List<TakeId> takes) {
        return new TakeRoles(current, ghost, setAside, takes, audited);
    }

    public TakeRoles withAudited(TakeId take) {
        return new TakeRoles(current, ghost, setAside, lab, take);
    }

    /** Returns the takes that are shown or set aside. */
    Stream<TakeId> shownOrSetAside() {
        Stream<TakeId> aside = setAside == null ? Stream.empty() : Stream.of(setAside.current(), setAside.ghost());
        return Stream.concat(Stream.of(current, ghost), aside).filter(Objects::nonNull);
    }
}
