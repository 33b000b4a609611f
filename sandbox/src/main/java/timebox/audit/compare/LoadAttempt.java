package timebox.audit.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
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
import timebox.inspect.FieldName;
import timebox.inspect.Heap;
import timebox.inspect.HeapFacts;
import timebox.io.BadInputException;
import timebox.json.JsonDiff;

/** One load of one save. It can be played on, and is compared with the reference run until they first differ. */
public final class LoadAttempt {
    /**
     * A scene may work these out anew in each tick, so they can be out of date right after a load. That does no harm if
     * the first tick corrects them.
     */
    private static final Set<Aspect> MAY_BE_STALE =
            Set.of(Aspect.WATCHES, Aspect.LOOKS, Aspect.UNSAVED_STATES, Aspect.DATA);

    private final BudgetedRunner runner;
    private final SavePoint point;
    private final LoadRecipe recipe;

    /** The banner and the HUD after each tick that has matched. */
    private final List<String> texts = new ArrayList<>();

    private long firstOtherText = Long.MAX_VALUE;
    private @Nullable Map<String, String> dataAfterLoad;
    private boolean ignoresData;
    private @Nullable Probe probe;
    private @Nullable Run run;
    private @Nullable Heap heapAfterLoad;
    private List<Entry> loadJournal = List.of();
    private long lastMatchingTick;

    /** A difference right after the load, which counts only if the first tick does not correct it. */
    private @Nullable Divergence stale;

    private @Nullable Divergence divergence;

    private LoadAttempt(BudgetedRunner runner, LoadRecipe recipe) {
        this.runner = runner;
        this.recipe = recipe;
        point = recipe.point();
        lastMatchingTick = point.tick();
    }

    /** Loads a save, and compares the run before any tick is played. */
    public static LoadAttempt load(BudgetedRunner runner, LoadRecipe recipe) {
        LoadAttempt attempt = new LoadAttempt(runner, recipe);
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

    /** Like {@link #playTo}, but stops when this stage of the search has no ticks left. */
    public void playWithinSearchBudget(long tick) {
        if (runner.ticksLeftToSearch() > 0) {
            playTo(Math.min(tick, point.tick() + runner.ticksLeftToSearch()));
        }
    }

    public SavePoint point() {
        return point;
    }

    public LoadRecipe recipe() {
        return recipe;
    }

    public Ordering ordering() {
        return recipe.ordering();
    }

    public LoadPatch patch() {
        return recipe.patch();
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

    /** Returns whether the diagnosis should look at it: it went wrong, or its banner or HUD has differed. */
    public boolean needsExplaining() {
        return wentWrong() || firstOtherText != Long.MAX_VALUE;
    }

    /** Returns the first tick at which the banner or the HUD differed, or {@link Long#MAX_VALUE}. */
    public long firstOtherText() {
        return firstOtherText;
    }

    public long lastMatchingTick() {
        return lastMatchingTick;
    }

    /** Returns the banner and the HUD at a tick after the load, up to the {@link #lastMatchingTick}. */
    public String textAt(long tick) {
        return texts.get((int) (tick - point.tick() - 1));
    }

    /** Returns what the participants would save right after the load, unless that failed. */
    public Optional<Map<String, String>> dataAfterLoad() {
        return Optional.ofNullable(dataAfterLoad);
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
        try {
            run = recipe.load(runner, false, new Probe.LoadInterceptor() {
                @Override
                public void beforeSteps(Probe loading) {
                    probe = loading;
                }
            });
            dataAfterLoad = run.savedData();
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
        ignoresData = aspects.contains(Aspect.DATA) && lacksOnlyRemovedEntities(state);
        if (ignoresData) {
            aspects.remove(Aspect.DATA);
        }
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

    /** A removed entity cannot come back. That a second save no longer names it is no fault, if play goes on alike. */
    private boolean lacksOnlyRemovedEntities(ObservedState loaded) {
        Map<FieldName, List<String>> removed = HeapFacts.removedEntities(point.heap());
        if (removed.isEmpty()) {
            return false;
        }
        Heap heap = heapLike(point);
        List<FieldName> lost = removed.keySet().stream()
                .filter(field -> point.heap().diff(field, heap).isPresent()
                        && HeapFacts.lacksOnlyRemoved(point.heap(), heap, field))
                .toList();
        return JsonDiff.firstDifference(
                        point.state().data(), loaded.data(), point.reference().savesInAnyOrder())
                .map(difference -> String.valueOf(difference.first()))
                .filter(saved -> lost.stream()
                        .flatMap(field -> removed.getOrDefault(field, List.of()).stream())
                        .anyMatch(saved::contains))
                .isPresent();
    }

    private boolean matchesAfterTick(Run loaded) {
        ObservedState state = ObservedState.of(loaded);
        Set<Aspect> aspects = point.reference().differences(loaded.tick(), state);
        if (ignoresData) {
            aspects.remove(Aspect.DATA);
        }
        if (aspects.isEmpty()) {
            lastMatchingTick = loaded.tick();
            texts.add(state.text());
            if (!state.text().equals(point.reference().stateAt(lastMatchingTick).text())) {
                firstOtherText = Math.min(firstOtherText, lastMatchingTick);
            }
        } else if (stale != null && !Collections.disjoint(stale.aspects(), aspects)) {
            divergence = stale;
        } else {
            divergence = new Divergence.Differs(loaded.tick(), aspects, ObservedState.detailed(loaded));
        }
        stale = null;
        return divergence == null;
    }
}
