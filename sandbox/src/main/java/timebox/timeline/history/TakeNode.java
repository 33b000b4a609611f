package timebox.timeline.history;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import timebox.timeline.Recording;
import timebox.timeline.Take;

/**
 * One take in a {@link TakeTree}.
 *
 * @param parent the take that it is joined to on the timeline
 * @param name "Take 2", until it is given another
 * @param take its origin, inputs and checksums
 * @param load null if its origin is a fresh scene
 * @param code what it was played with, which may be older than the code that is open
 * @param frames null if they were dropped to free memory. They can be made again from the take
 * @param recorded whether Record was on. If not, its frames are held only while it is shown, and never go to disk
 * @param hidden whether the timeline leaves it out. It stays in the tree for as long as another take's load needs it
 */
public record TakeNode(
        TakeId id,
        @Nullable TakeId parent,
        Fork fork,
        String name,
        Take take,
        @Nullable Load load,
        TakeCode code,
        @Nullable Recording frames,
        boolean recorded,
        boolean hidden) {
    private static final String USUAL_PREFIX = "Take ";
    private static final Pattern USUAL_NAME = Pattern.compile(USUAL_PREFIX + "[1-9]\\d{0,8}");

    public Optional<Recording> recording() {
        return Optional.ofNullable(frames);
    }

    /** Returns its name and, unless it was given one, how it began: "Take 2, loaded". */
    public String label() {
        if (isNamed() || fork instanceof Fork.Fresh) {
            return name;
        } else if (fork instanceof Fork.Resumed) {
            return name + ", resumed";
        } else if (fork instanceof Fork.Loaded) {
            return name + (load != null && load.restart() ? ", restarted" : ", loaded");
        } else if (fork instanceof Fork.Replayed) {
            return name + ", replayed";
        }
        throw new IllegalStateException("no case for " + fork);
    }

    /** Returns whether it has been given a name of its own. */
    public boolean isNamed() {
        return !USUAL_NAME.matcher(name).matches();
    }

    /** Returns the tick from which it is not a copy of its parent. */
    public long forkTick() {
        return fork instanceof Fork.Resumed resumed
                ? resumed.tick()
                : take.origin().tick();
    }

    public TakeNode withName(String value) {
        return new TakeNode(id, parent, fork, value, take, load, code, frames, recorded, hidden);
    }

    public TakeNode withTake(Take longer) {
        return new TakeNode(id, parent, fork, name, longer, load, code, frames, recorded, hidden);
    }

    public TakeNode withCode(TakeCode value) {
        return new TakeNode(id, parent, fork, name, take, load, value, frames, recorded, hidden);
    }

    public TakeNode withFrames(Recording recording) {
        return new TakeNode(id, parent, fork, name, take, load, code, recording, recorded, hidden);
    }

    public TakeNode withoutFrames() {
        return new TakeNode(id, parent, fork, name, take, load, code, null, recorded, hidden);
    }

    public TakeNode withRecorded(boolean value) {
        return new TakeNode(id, parent, fork, name, take, load, code, frames, value, hidden);
    }

    public TakeNode withHidden(boolean value) {
        return new TakeNode(id, parent, fork, name, take, load, code, frames, recorded, value);
    }

    public TakeNode joinedTo(@Nullable TakeId newParent, Fork newFork) {
        return new TakeNode(id, newParent, newFork, name, take, load, code, frames, recorded, hidden);
    }

    static String usualName(int number) {
        return USUAL_PREFIX + number;
    }

    /** Returns the number in its usual name, or 0 if it has been given another. */
    int usualNumber() {
        return isNamed() ? 0 : Integer.parseInt(name.substring(USUAL_PREFIX.length()));
    }

    /** Returns this take without its parent, which is being deleted. A copy of that takes its place in the tree. */
    TakeNode withoutParent(TakeNode deleted) {
        if (!fork.copiesItsParent()) {
            return joinedTo(null, fork);
        }
        boolean forksEarlier = deleted.fork instanceof Fork.Resumed && forkTick() < deleted.forkTick();
        return joinedTo(deleted.parent, forksEarlier ? fork : deleted.fork);
    }
}
