package timebox.audit;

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
import timebox.io.Names;

/** One load of one save, followed for as long as it goes as the original did. */
final class Trial {
    /**
     * What a scene works out anew in each tick can be stale until the first one. If that tick mends it and nothing else
     * has differed, no harm was done.
     */
    private static final Set<Sight.Aspect> MAY_BE_STALE =
            Set.of(Sight.Aspect.WATCHES, Sight.Aspect.LOOKS, Sight.Aspect.UNSAVED_STATES);

    /**
     * The first difference.
     *
     * @param sight null if the loaded run failed, or the load did
     * @param failure the message of that failure, or ""
     */
    record Difference(
            long tick, Set<Sight.Aspect> aspects, @Nullable Sight sight, String failure) {}

    final Original.SavePoint point;
    final Ordering ordering;
    final Treatment treatment;

    private final Bench bench;
    private final Original original;
    private @Nullable Probe probe;
    private @Nullable Run run;
    private @Nullable Heap heap;
    private List<Entry> loadJournal = List.of();
    private @Nullable Difference stale;
    private @Nullable Difference difference;

    /** Loads, and compares before any tick is played. */
    Trial(Bench bench, Original.SavePoint point, Ordering ordering, Treatment treatment) {
        this.bench = bench;
        this.point = point;
        this.ordering = ordering;
        this.treatment = treatment;
        original = point.original();
        Probe.LoadInterceptor interceptor =
                new Surgery(point.heap().copyTakesObjects(treatment.fields()) ? donor() : point.heap());
        try {
            run = bench.start(Origin.load(point.save(), ordering), interceptor);
            loadJournal = run.journal();
            compareLoad(run);
        } catch (BadInputException | SceneFailure e) {
            difference = failed(point.tick(), "the load fails: ", e);
        }
        heap = probe == null ? null : heapLike(point);
    }

    /** Returns the heap as a load finds it, before any start step or restore step. */
    static Optional<Heap> heapBeforeSteps(Bench bench, Original.SavePoint point) {
        List<Heap> heaps = new ArrayList<>();
        try {
            bench.start(Origin.load(point.save(), Ordering.USUAL), new Probe.LoadInterceptor() {
                @Override
                public void beforeSteps(Probe probe) {
                    heaps.add(point.heap().readOther(probe, bench.classes(probe)));
                }
            });
        } catch (BadInputException | SceneFailure e) {
            // How the load ends is no concern here.
        }
        return heaps.stream().findFirst();
    }

    /** Plays on up to a tick, or to the first difference. */
    Trial follow(long until) {
        long end = Math.min(original.lastTick(), stale == null ? until : Math.max(until, point.tick() + 1));
        while (difference == null && run != null && run.tick() < end) {
            long tick = run.tick() + 1;
            try {
                bench.step(run, original.inputsAt(run.tick()));
                Set<Sight.Aspect> aspects = original.differences(tick, Sight.of(run));
                difference = aspects.isEmpty() ? null : new Difference(tick, aspects, Sight.detailed(run), "");
            } catch (SceneFailure e) {
                difference = failed(tick, "the loaded run stops: ", e);
            }
            if (stale != null && difference != null && !Collections.disjoint(stale.aspects(), difference.aspects())) {
                difference = stale;
            }
            stale = null;
        }
        return this;
    }

    /** Says how the banner differs from the original's, if it does and this run is one tick past its load. */
    Optional<String> otherBanner() {
        if (run == null || difference != null || run.tick() != point.tick() + 1) {
            return Optional.empty();
        }
        String loaded = Sight.bannerOf(run);
        return original.bannerAt(run.tick())
                .filter(banner -> !banner.equals(loaded))
                .map(banner -> "With a save at tick " + point.tick() + ", the banner is "
                        + Wording.LOAD.values(Names.quote(banner), Names.quote(loaded)) + ".");
    }

    Optional<Difference> difference() {
        return Optional.ofNullable(difference);
    }

    /** Returns the tick of the first difference, or one past any tick if there has been none. */
    long reach() {
        return difference == null ? Long.MAX_VALUE : difference.tick();
    }

    boolean isFaulty() {
        return difference != null || !loadEffects().isEmpty();
    }

    boolean looksStale() {
        return stale != null;
    }

    List<String> loadEffects() {
        return Sight.effectsIn(loadJournal);
    }

    List<Event> loadEvents() {
        return loadJournal.stream().map(Entry::event).toList();
    }

    List<Probe.Miss> misses() {
        return probe == null ? List.of() : probe.misses();
    }

    int stepCount() {
        return probe == null ? 0 : probe.stepCount();
    }

    /** Returns the heap as the load left it, unless the load failed before it came to the scene's logic. */
    Optional<Heap> heapAfterLoad() {
        return Optional.ofNullable(heap);
    }

    /** Returns the heap now, for comparing with that of this save or a later one. */
    Heap heapLike(Original.SavePoint other) {
        Probe live = Objects.requireNonNull(probe);
        return other.heap().readOther(live, bench.classes(live));
    }

    private void compareLoad(Run loaded) {
        Sight sight = Sight.detailed(loaded);
        Set<Sight.Aspect> aspects = original.differences(point.tick(), sight);
        aspects.remove(Sight.Aspect.EFFECTS); // The original's are those of the tick before the save.
        if (!aspects.isEmpty()) {
            Difference found = new Difference(point.tick(), aspects, sight, "");
            if (MAY_BE_STALE.containsAll(aspects) && point.tick() < original.lastTick()) {
                stale = found;
            } else {
                difference = found;
            }
        }
    }

    /** What cannot be copied is taken from a run that is played for the purpose, and goes no further. */
    private Heap donor() {
        Probe donor = original.replayTo(point.tick()).probe();
        return Heap.read(donor, bench.classes(donor));
    }

    private static Difference failed(long tick, String when, RuntimeException e) {
        return new Difference(tick, Set.of(), null, when + e.getMessage());
    }

    private final class Surgery implements Probe.LoadInterceptor {
        private final Heap source;

        Surgery(Heap source) {
            this.source = source;
        }

        @Override
        public void beforeSteps(Probe loading) {
            probe = loading;
            if (treatment.early()) {
                copyInto(loading);
            }
        }

        @Override
        public void afterSteps(Probe loading) {
            copyInto(loading);
            Treatment.cancelSurplus(
                    loading, treatment.cancelled(), source.summary().subscriptions());
        }

        @Override
        public boolean putsWorldBack() {
            return treatment.putsWorldBack();
        }

        private void copyInto(Probe loading) {
            if (!treatment.fields().isEmpty()) {
                source.copy(treatment.fields(), loading, bench.classes(loading));
            }
        }
    }
}
