package timebox.timeline.history;

import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The load that a take began with. A take that is resumed from that one has the same load.
 *
 * @param savedAt where the save was made, unless it was edited or came from elsewhere
 * @param after where the user was when they loaded, unless another scene was open
 * @param restart whether the scene's classes were loaded afresh, so that nothing was left in their static fields
 */
public record Load(@Nullable Moment savedAt, @Nullable Moment after, boolean restart) {
    /** Returns the moments of other takes that it refers to. */
    Stream<Moment> moments() {
        return Stream.of(savedAt, after).filter(Objects::nonNull);
    }

    Load withTakes(UnaryOperator<TakeId> change) {
        return new Load(
                savedAt == null ? null : new Moment(change.apply(savedAt.take()), savedAt.tick()),
                after == null ? null : new Moment(change.apply(after.take()), after.tick()),
                restart);
    }
}
