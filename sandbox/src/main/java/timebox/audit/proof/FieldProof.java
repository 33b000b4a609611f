package timebox.audit.proof;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import timebox.audit.compare.LoadPatch;
import timebox.inspect.FieldName;

/** Finds the fewest fields that make a difference go away when they are copied from the reference run into the load. */
final class FieldProof {
    private static final int MOST_TRIED_ALONE = 12;

    private final FailedLoad load;
    private final Map<LoadPatch, Boolean> tried = new HashMap<>();

    /** A patch works if the loaded run still matches at this tick. */
    private long goalTick;

    private FieldProof(FailedLoad load) {
        this.load = load;
    }

    /** Returns the load's own patch with just enough added to it, or nothing if copying fields does not help. */
    static Optional<LoadPatch> find(FailedLoad load) {
        return find(load, load.suspects());
    }

    /** Like the other {@code find}, but tries these fields. */
    static Optional<LoadPatch> find(FailedLoad load, List<FieldName> suspects) {
        return new FieldProof(load).findAmong(suspects);
    }

    private Optional<LoadPatch> findAmong(List<FieldName> suspects) {
        LoadPatch best = null;
        long bestTick = load.tick();
        for (LoadPatch base : basePatches(suspects)) {
            if (bestTick <= load.retryUntil()) {
                long tick =
                        load.retry(base.copying(suspects), load.retryUntil()).divergenceTick();
                if (tick > bestTick) {
                    best = base;
                    bestTick = tick;
                }
            }
        }
        if (best != null) {
            // Another fault may show soon after, so a few fields need only do as well as all the suspects together.
            goalTick = Math.min(load.retryUntil(), bestTick - 1);
            return Optional.of(best.copying(needed(best, suspects)));
        }
        // A field that can be copied only in part may break the load by itself, so each is now tried alone.
        goalTick = load.retryUntil();
        return suspects.stream()
                .limit(suspects.size() > 1 ? MOST_TRIED_ALONE : 0)
                .map(field -> load.attempt.patch().copying(List.of(field)))
                .filter(this::works)
                .findFirst();
    }

    /** Returns the ways of patching to try: copying before and after the steps, only after, and with the world put back. */
    private List<LoadPatch> basePatches(List<FieldName> suspects) {
        LoadPatch known = load.attempt.patch();
        List<LoadPatch> patches = new ArrayList<>();
        if (!suspects.isEmpty()) {
            patches.addAll(List.of(known.copyingEarly(true), known.copyingEarly(false)));
        }
        boolean mayHaveChangedWorld =
                load.tick() == load.point.tick() || load.attempt.loadNotice().isPresent();
        if (!known.putsWorldBack() && mayHaveChangedWorld) {
            patches.add(known.copyingEarly(false).puttingWorldBack());
        }
        return patches;
    }

    /**
     * Returns the candidates that a patch needs, given that it works with all of them. This is Junker's QuickXplain:
     * it finds those needed from the back half while the front half is copied, and then those needed from the front.
     */
    private List<FieldName> needed(LoadPatch base, List<FieldName> candidates) {
        if (candidates.isEmpty() || works(base)) {
            return List.of();
        }
        if (candidates.size() == 1) {
            return candidates;
        }
        List<FieldName> front = candidates.subList(0, candidates.size() / 2);
        List<FieldName> ofBack = needed(base.copying(front), candidates.subList(front.size(), candidates.size()));
        return Stream.concat(needed(base.copying(ofBack), front).stream(), ofBack.stream())
                .toList();
    }

    private boolean works(LoadPatch patch) {
        LoadPatch known = load.attempt.patch();
        if (patch.fields().equals(known.fields()) && patch.putsWorldBack() == known.putsWorldBack()) {
            return false; // This is the load that went wrong.
        }
        return tried.computeIfAbsent(
                patch, unused -> load.retry(patch, goalTick).divergenceTick() > goalTick);
    }
}
