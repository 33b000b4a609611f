package timebox.audit.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.inspect.Heap;
import timebox.save.Save;
import timebox.script.InputTrack;

/** The record of a run that no load interrupts: its inputs, its state at each tick, and the saves taken from it. */
public final class ReferenceRun {
    private final BudgetedRunner runner;
    private final Origin origin;
    private final InputTrack inputs;
    private final List<ObservedState> states;
    private final long plannedEnd;
    private final int loadCost;
    private final NavigableMap<Long, SavePoint> points = new TreeMap<>();
    private final Map<Long, String> banners = new HashMap<>();
    private boolean savesInAnyOrder;

    /**
     * Keeps a run that has been played. It has no saves yet.
     *
     * @param states the state at each tick, from the origin's on
     */
    public ReferenceRun(
            BudgetedRunner runner, Origin origin, InputTrack inputs, List<ObservedState> states, int loadCost) {
        this.runner = runner;
        this.origin = origin;
        this.inputs = inputs;
        this.states = new ArrayList<>(states);
        this.loadCost = loadCost;
        plannedEnd = origin.tick() + states.size() - 1;
    }

    public Origin origin() {
        return origin;
    }

    public InputTrack inputs() {
        return inputs;
    }

    /** Returns the tick at which the run was planned to end. */
    public long plannedEnd() {
        return plannedEnd;
    }

    /** Returns the last tick that has been played. It is past the planned end if ticks have been added. */
    public long lastTick() {
        return origin.tick() + states.size() - 1;
    }

    /** Returns roughly how many loads of a small scene take as long as one load of this one. */
    public int loadCost() {
        return loadCost;
    }

    public ObservedState stateAt(long tick) {
        return states.get((int) (tick - origin.tick()));
    }

    /** Returns the state at a tick with each body's details, if the budget allows playing up to it again. */
    public ObservedState detailedStateAt(long tick) {
        SavePoint point = points.get(tick);
        if (point != null) {
            return point.state();
        }
        return tick - origin.tick() <= runner.ticksLeft() ? ObservedState.detailed(replayTo(tick)) : stateAt(tick);
    }

    /** Returns how another run differs from this one at a tick. */
    public Set<Aspect> differences(long tick, ObservedState other) {
        return stateAt(tick).differences(other, savesInAnyOrder);
    }

    /** Returns whether the scene has a hashed set or map. If so, the order of the things that it saves is ignored. */
    public boolean savesInAnyOrder() {
        return savesInAnyOrder;
    }

    /** Returns the banner at a tick, if it was kept. */
    public Optional<String> bannerAt(long tick) {
        return Optional.ofNullable(banners.get(tick));
    }

    public Optional<SavePoint> pointAt(long tick) {
        return Optional.ofNullable(points.get(tick));
    }

    /** Returns the saves after a tick, the earliest first. */
    public List<SavePoint> pointsAfter(long tick) {
        return List.copyOf(points.tailMap(tick, false).values());
    }

    /** Plays this run again, up to a tick. */
    public Run replayTo(long tick) {
        Run run = runner.start(origin, Probe.LoadInterceptor.NONE);
        runner.play(run, inputs, tick);
        return run;
    }

    public Reproduction reproduction(long saveTick, Ordering ordering) {
        return new Reproduction(origin, inputs.inputs(), saveTick, ordering);
    }

    /** Keeps a save that has just been taken from a replay of this run. */
    public void addSave(Run replay, Save save) {
        Heap heap = Heaps.read(replay.probe());
        savesInAnyOrder |= heap.hasUnordered();
        points.put(replay.tick(), new SavePoint(this, save, ObservedState.detailed(replay), heap));
    }

    /** Keeps the banner that a replay of this run shows now. */
    public void addBanner(Run replay) {
        banners.put(replay.tick(), ObservedState.bannerOf(replay));
    }

    /** Adds the state of a replay that has just played one tick past {@link #lastTick}. */
    public void addTick(Run replay) {
        states.add(ObservedState.of(replay).sharingDataWith(stateAt(lastTick())));
    }

    /** Looks for hashed sets and maps in a replay of this run, for {@link #savesInAnyOrder}. */
    public void lookForHashedContainers(Run replay) {
        savesInAnyOrder = savesInAnyOrder || Heaps.read(replay.probe()).hasUnordered();
    }
}
