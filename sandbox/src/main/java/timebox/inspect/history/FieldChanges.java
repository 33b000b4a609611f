package timebox.inspect.history;

import java.util.List;
import timebox.engine.Probe;
import timebox.frame.Event;
import timebox.inspect.FieldChange;
import timebox.inspect.FieldChoice;
import timebox.inspect.FieldWatch;
import timebox.inspect.SceneObjects;
import timebox.timeline.Progress;
import timebox.timeline.Take;

/** Finds each change of one field, with the line that made it. */
public final class FieldChanges {
    /**
     * The changes so far.
     *
     * @param changes oldest first
     * @param isWhole whether there were no older changes than these
     * @param warning see {@link TracedReplay#warning}
     */
    public record Found(List<FieldChange> changes, boolean isWhole, String warning) {}

    private final FieldWatch watch;
    private final TracedReplay replay;
    private final int pickLeg;
    private final long pickTick;

    /** Watches a field. If the choice is a path, it means the object that is there at the end of each leg. */
    public FieldChanges(List<Leg> legs, FieldChoice choice, int most) {
        this(
                legs,
                choice,
                most,
                legs.size() - 1,
                legs.get(legs.size() - 1).take().lastTick());
    }

    /** Like the other constructor, but in one leg the path means the object that is there at a given frame. */
    public FieldChanges(List<Leg> legs, FieldChoice choice, int most, int pickLeg, long pickTick) {
        this.pickLeg = pickLeg;
        this.pickTick = pickTick;
        watch = new FieldWatch(choice, most);
        replay = new TracedReplay(legs, new Watcher(), watch);
    }

    /** See {@link TracedReplay#extend}. */
    public void extend(Take longer) {
        replay.extend(longer);
    }

    public Found find(Progress progress) {
        replay.playToEnd(progress);
        return new Found(watch.changes(), !watch.hasLostChanges(), replay.warning());
    }

    private final class Watcher implements TracedReplay.Observer {
        private boolean loading;
        private boolean pickedInLeg;

        @Override
        public void begin(int leg, long tick, FieldChange.When when) {
            loading = when == FieldChange.When.LOAD;
            pickedInLeg &= when == FieldChange.When.PLAY;
            watch.begin(leg, tick, when);
        }

        @Override
        public void runMade(SceneObjects objects, Probe probe) {
            watch.setObjects(objects);
        }

        @Override
        public void eventRecorded(Event event) {
            if (loading && event instanceof Event.SceneBuilt) {
                watch.findAll();
            }
        }

        @Override
        public void end() {
            watch.end();
            if (!pickedInLeg && (replay.leg() == pickLeg ? replay.run().tick() == pickTick : replay.isAtEndOfLeg())) {
                pickedInLeg = true;
                watch.pick(replay.isInLastLeg());
            }
        }
    }
}
