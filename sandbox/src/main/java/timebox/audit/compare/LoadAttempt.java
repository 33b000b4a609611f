package timebox.audit.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.inspect.Heap;
import timebox.io.BadInputException;

/** One load of one save. It can be played on, and is compared with the reference run until they first differ. */
public final class LoadAttempt {
    /**
     * A scene may work these out anew in each tick, so they can be out of date right after a load. That does no harm if
     * the first tick corrects them.
     */
    private static final Set<Aspect> MAY_BE_STALE = Set.of(Aspect.WATCHES, Aspect.LOOKS, Aspect.UNSAVED_STATES);

    private final BudgetedRunner runner;
    private final SavePoint point;
    private final Ordering ordering;
    private final LoadPatch patch;
    private @Nullable Probe probe;
    private @Nullable Run run;
    private @Nullable Heap heapAfterLoad;
    private List<Entry> loadJournal = List.of();
    private long lastMatchingTick;

    /** A difference right after the load, which counts only if the first tick does not correct it. */
    private @Nullable Divergence stale;

    private @Nullable Divergence divergence;

    private LoadAttempt(BudgetedRunner runner, SavePoint point, Ordering ordering, LoadPatch patch) {
        this.runner = runner;
        this.point = point;
        this.ordering = ordering;
        this.patch = patch;
        lastMatchingTick = point.tick();
    }

    /** Loads a save as after a restart, and compares the run before any tick is played. */
    public static LoadAttempt load(BudgetedRunner runner, SavePoint point, Ordering ordering, LoadPatch patch) {
        LoadAttempt attempt = new LoadAttempt(runner, point, ordering, patch);
        attempt.loadAndCompare();
        return attempt;
    }

    /** Returns the heap in the middle of a load of this save, before any start step or restore step has run. */
    public static Optional<Heap> heapBeforeSteps(BudgetedRunner runner, SavePoint point) {
        List<Heap> heaps = new ArrayList<>();
        try {
            runner.start(Origin.load(point.save(), Ordering.USUAL), new Probe.LoadInterceptor() {
                @Override
                public void beforeSteps(Probe probe) {
                    heaps.add(Heaps.readLike(point.heap(), probe));
                }
            });
        } catch (BadInputException | SceneFailure e) {
            // The heap is read before the steps, so it does not matter if one of them fails.
        }
        return heaps.stream().findFirst();
    }

    /** Plays on up to a tick, or to the first difference. Returns this attempt. */
    public LoadAttempt playTo(long tick) {
        Run loaded = run;
        if (loaded == null || divergence != null) {
            return this;
        }
        ReferenceRun reference = point.reference();
        long end = Math.min(reference.lastTick(), stale == null ? tick : Math.max(tick, point.tick() + 1));
        try {
            runner.play(loaded, reference.inputs(), end, () -> matchesAfterTick(loaded));
        } catch (SceneFailure e) {
            stale = null;
            divergence = new Divergence.RunFailed(lastMatchingTick + 1, String.valueOf(e.getMessage()));
        }
        return this;
    }

    /** Like {@link #playTo}, but leaves the ticks that the budget keeps for proofs. */
    public void playWithinSearchBudget(long tick) {
        if (runner.ticksLeftToSearch() > 0) {
            playTo(Math.min(tick, point.tick() + runner.ticksLeftToSearch()));
        }
    }

    public SavePoint point() {
        return point;
    }

    public Ordering ordering() {
        return ordering;
    }

    public LoadPatch patch() {
        return patch;
    }

    public Optional<Divergence> divergence() {
        return Optional.ofNullable(divergence);
    }

    /** Returns the tick of the first difference, or {@link Long#MAX_VALUE} if there has been none. */
    public long divergenceTick() {
        return divergence == null ? Long.MAX_VALUE : divergence.tick();
    }

    /** Returns whether the run has differed, or an effect fired during the load. */
    public boolean wentWrong() {
        return divergence != null || !loadEffects().isEmpty();
    }

    /** Returns whether the run differs in a way that its first tick may still correct. */
    public boolean looksStale() {
        return stale != null;
    }

    /** Returns the banner, if the run is one tick past its load and has not differed. */
    public Optional<String> bannerAfterFirstTick() {
        return run == null || divergence != null || run.tick() != point.tick() + 1
                ? Optional.empty()
                : Optional.of(ObservedState.bannerOf(run));
    }

    public List<String> loadEffects() {
        return ObservedState.effectsIn(loadJournal);
    }

    public List<Event> loadEvents() {
        return loadJournal.stream().map(Entry::event).toList();
    }

    /** Returns the first notice that the load gave. */
    public Optional<Event.Notice> loadNotice() {
        return loadEvents().stream()
                .filter(Event.Notice.class::isInstance)
                .map(Event.Notice.class::cast)
                .findFirst();
    }

    /** Returns the searches for a pickup that found nothing during the load. */
    public List<Probe.Miss> misses() {
        return probe == null ? List.of() : probe.misses();
    }

    /** Returns how many start steps and restore steps the load has. */
    public int stepCount() {
        return probe == null ? 0 : probe.stepCount();
    }

    /** Returns the heap as the load left it, or nothing if the load failed before its steps. */
    public Optional<Heap> heapAfterLoad() {
        return Optional.ofNullable(heapAfterLoad);
    }

    /** Returns the heap as it is now, for comparing with that of this save or a later one. */
    public Heap heapLike(SavePoint other) {
        return Heaps.readLike(other.heap(), Objects.requireNonNull(probe));
    }

    private void loadAndCompare() {
        // An object that cannot be copied is taken from a run that is played to the save for this load alone.
        Heap source = point.heap().copyTakesObjects(patch.fields())
                ? Heaps.read(point.reference().replayTo(point.tick()).probe())
                : point.heap();
        try {
            run = runner.start(Origin.load(point.save(), ordering), new Patcher(source));
            loadJournal = run.journal();
            compareAfterLoad(run);
        } catch (BadInputException | SceneFailure e) {
            divergence = new Divergence.LoadFailed(point.tick(), String.valueOf(e.getMessage()));
        }
        heapAfterLoad = probe == null ? null : heapLike(point);
    }

    private void compareAfterLoad(Run loaded) {
        ObservedState state = ObservedState.detailed(loaded);
        Set<Aspect> aspects = point.reference().differences(point.tick(), state);
        aspects.remove(Aspect.EFFECTS); // The reference run's effects are those of the tick before the save.
        if (!aspects.isEmpty()) {
            Divergence found = new Divergence.Differs(point.tick(), aspects, state);
            if (MAY_BE_STALE.containsAll(aspects)
                    && point.tick() < point.reference().lastTick()) {
                stale = found;
            } else {
                divergence = found;
            }
        }
    }

    private boolean matchesAfterTick(Run loaded) {
        Set<Aspect> aspects = point.reference().differences(loaded.tick(), ObservedState.of(loaded));
        if (aspects.isEmpty()) {
            lastMatchingTick = loaded.tick();
        } else if (stale != null && !Collections.disjoint(stale.aspects(), aspects)) {
            divergence = stale;
        } else {
            divergence = new Divergence.Differs(loaded.tick(), aspects, ObservedState.detailed(loaded));
        }
        stale = null;
        return divergence == null;
    }

    /** Applies the patch in the middle of the load. */
    private final class Patcher implements Probe.LoadInterceptor {
        private final Heap source;

        Patcher(Heap source) {
            this.source = source;
        }

        @Override
        public void beforeSteps(Probe loading) {
            probe = loading;
            if (patch.copiesEarly()) {
                copyInto(loading);
            }
        }

        @Override
        public void afterSteps(Probe loading) {
            copyInto(loading);
            LoadPatch.cancelExtra(loading, patch.cancelled(), source.summary().subscriptions());
        }

        @Override
        public boolean putsWorldBack() {
            return patch.putsWorldBack();
        }

        private void copyInto(Probe loading) {
            if (!patch.fields().isEmpty()) {
                source.copy(patch.fields(), loading, Heaps.classesOf(loading));
            }
        }
    }
}
