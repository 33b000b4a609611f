package timebox.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import timebox.catalog.SceneEntry;
import timebox.inspect.history.Leg;
import timebox.timeline.history.Load;
import timebox.timeline.history.Moment;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeReplayer;
import timebox.timeline.history.TakeTree;

/**
 * What a traced replay must play to trace a take.
 *
 * @param takes the take of each leg
 */
record TakeLegs(List<Leg> legs, List<TakeId> takes) {
    /** Returns the take, after those whose static fields it inherits. It is empty if the scene is not installed. */
    static Optional<TakeLegs> of(TakeTree tree, TakeId id) {
        return collect(tree, id, false);
    }

    /** Like {@link #of}, but it also goes back through each load to the take in which the save was made. */
    static Optional<TakeLegs> throughLoads(TakeTree tree, TakeId id) {
        return collect(tree, id, true);
    }

    /** Returns these legs with the last one cut short. */
    List<Leg> until(long tick) {
        List<Leg> cut = new ArrayList<>(legs);
        Leg last = cut.remove(cut.size() - 1);
        cut.add(new Leg(last.scene(), last.take().until(tick), last.restart()));
        return cut;
    }

    private static Optional<TakeLegs> collect(TakeTree tree, TakeId id, boolean throughLoads) {
        List<Leg> legs = new ArrayList<>();
        List<TakeId> takes = new ArrayList<>();
        for (Moment end = new Moment(id, tree.get(id).take().lastTick()); end != null; ) {
            TakeNode node = tree.get(end.take());
            if (!(node.code() instanceof SceneEntry scene)) {
                break;
            }
            Load load = node.load();
            boolean inherits = !TakeReplayer.playedBefore(tree, load, scene).isEmpty();
            legs.add(0, new Leg(scene, node.take().until(end.tick()), !inherits));
            takes.add(0, node.id());
            end = load == null ? null : inherits ? load.after() : throughLoads ? load.savedAt() : null;
        }
        return legs.isEmpty() ? Optional.empty() : Optional.of(new TakeLegs(List.copyOf(legs), List.copyOf(takes)));
    }
}
