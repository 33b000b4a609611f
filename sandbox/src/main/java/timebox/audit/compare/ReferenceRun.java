package timebox.audit.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.inspect.Heap;
import timebox.io.BadInputException;
import timebox.save.Save;
import timebox.script.InputSource;
import timebox.script.InputTrack;

/** The record of a run that no load interrupts: its inputs, its state at each tick, and the saves taken from it. */
public final class ReferenceRun {
    private final BudgetedRunner runner;
    private final Origin origin;
    private final InputTrack inputs;
    private final List<ObservedState> states;
    private final long firstTick;
    private final int loadCost;
    private final NavigableMap<Long, SavePoint> points = new TreeMap<>();

    private boolean savesInAnyOrder;

    /**
     * Keeps a run that has been played. It has no saves yet.
     *
     * @param states the state at each tick, from {@code firstTick} on
     */
    public ReferenceRun(
            BudgetedRunner runner,
            Origin origin,
            InputTrack inputs,
            long firstTick,
            List<ObservedState> states,
            int loadCost) {
        this.runner = runner;
        this.origin = origin;
        this.inputs = inputs;
        this.states = new ArrayList<>(states);
        this.loadCost = loadCost;
        this.firstTick = firstTick;
    }

    /**
     * Plays a run that is saved at one tick, and recorded from there on. If the scene fails, the run ends before that.
     *
     * @return that save, or nothing if the scene failed before it or in it
     */
    public static Optional<SavePoint> withOneSave(
            BudgetedRunner runner, Origin origin, InputSource source, long saveTick, long endTick) {
        List<Input.Timed> played = new ArrayList<>();
        InputSource recording = run -> {
            List<Input> now = source.inputsFor(run);
            now.forEach(input -> played.add(new Input.Timed(run.tick(), input)));
            return now;
        };
        List<ObservedState> states = new ArrayList<>();
        Save save = null;
        Heap heap = null;
        boolean unordered = false;
        try {
            Run run = runner.start(origin, new SavesFrom(saveTick));
            runner.play(run, recording, saveTick);
            save = runner.save(run);
            heap = Heaps.read(run.probe());
            states.add(ObservedState.detailed(run));
            runner.play(
                    run,
                    recording,
                    endTick,
                    () -> states.add(ObservedState.of(run).sharingDataWith(states.get(states.size() - 1))));
            unordered = Heaps.read(run.probe()).hasUnordered();
        } catch (SceneFailure | BadInputException e) {
            unordered = true; // Its last heap cannot be read, and a false alarm would be worse than a miss.
        }
        if (save == null || heap == null) {
            return Optional.empty();
        }
        ReferenceRun reference = new ReferenceRun(runner, origin, new InputTrack(played), saveTick, states, 1);
        reference.savesInAnyOrder = unordered || heap.hasUnordered();
        reference.points.put(saveTick, new SavePoint(reference, save, states.get(0), heap));
        return reference.pointAt(saveTick);
    }

    public Origin origin() {
        return origin;
    }

    public InputTrack inputs() {
        return inputs;
    }

    public long lastTick() {
        return firstTick + states.size() - 1;
    }

    /** Returns roughly how many loads of a small scene take as long as one load of this one. */
    public int loadCost() {
        return loadCost;
    }

    public ObservedState stateAt(long tick) {
        return states.get((int) (tick - firstTick));
    }

    /** Returns each different text that its banner and HUD have shown. */
    public Stream<String> texts() {
        return states.stream().map(ObservedState::text).distinct();
    }

    /** Returns the state at a tick with each body's details, if the budget allows playing up to it again. */
    public ObservedState detailedStateAt(long tick) {
        SavePoint point = points.get(tick);
        if (point != null) {
            return point.state();
        }
        return tick - origin.tick() <= runner.ticksLeftToProve()
                ? ObservedState.detailed(replayTo(tick))
                : stateAt(tick);
    }

    /** Returns how another run differs from this one at a tick. */
    public Set<Aspect> differences(long tick, ObservedState other) {
        return stateAt(tick).differences(other, savesInAnyOrder);
    }

    /** Returns whether the scene has a hashed set or map. If so, the order of the things that it saves is ignored. */
    public boolean savesInAnyOrder() {
        return savesInAnyOrder;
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
        Run run = runner.start(origin, new SavesFrom(tick));
        runner.play(run, inputs, tick);
        return run;
    }

    public Reproduction reproduction(long saveTick, Ordering ordering, Prelude prelude) {
        return new Reproduction(origin, inputs.inputs(), saveTick, ordering, prelude);
    }

    /** Keeps a save that has just been taken from a replay of this run. */
    public void addSave(Run replay, Save save) {
        Heap heap = Heaps.read(replay.probe());
        savesInAnyOrder |= heap.hasUnordered();
        points.put(replay.tick(), new SavePoint(this, save, ObservedState.detailed(replay), heap));
    }

    /** Looks for hashed sets and maps in a replay of this run, for {@link #savesInAnyOrder}. */
    public void lookForHashedContainers(Run replay) {
        savesInAnyOrder = savesInAnyOrder || Heaps.read(replay.probe()).hasUnordered();
    }
}
