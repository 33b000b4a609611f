package timebox.timeline.history;

import org.jspecify.annotations.Nullable;

/**
 * The takes that are in use.
 *
 * @param current the take under the cursor
 * @param ghost the second take, which is shown at the same tick
 * @param sideBySide whether the second take is beside the first, and not drawn over it in outline
 * @param audited the take whose inputs were last audited
 */
public record TakeRoles(
        @Nullable TakeId current,
        @Nullable TakeId ghost,
        boolean sideBySide,
        @Nullable TakeId audited) {
    public static final TakeRoles NONE = new TakeRoles(null, null, false, null);

    /** Shows a take, and another or none as its ghost. A take is never its own ghost. */
    public TakeRoles showing(@Nullable TakeId newCurrent, @Nullable TakeId newGhost) {
        TakeId second = newGhost == null || newGhost.equals(newCurrent) ? null : newGhost;
        return new TakeRoles(newCurrent, second, sideBySide && second != null, audited);
    }

    public TakeRoles withSideBySide(boolean on) {
        return new TakeRoles(current, ghost, on && ghost != null, audited);
    }

    public TakeRoles withAudited(@Nullable TakeId take) {
        return new TakeRoles(current, ghost, sideBySide, take);
    }
}
