package timebox.audit;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.inspect.Contrast;

/** A load that went wrong, while its cause is being looked for. */
final class Case {
    /** How long a difference has to stay away before it counts as gone. */
    private static final int MARGIN_TICKS = 30;

    final Bench bench;
    final Trial trial;
    final Original.SavePoint point;
    final Original original;
    final Trial.Difference difference;
    private @Nullable Symptom symptom;

    Case(Bench bench, Trial trial, Trial.Difference difference) {
        this.bench = bench;
        this.trial = trial;
        this.difference = difference;
        point = trial.point;
        original = point.original();
    }

    long tick() {
        return difference.tick();
    }

    /** Returns the tick up to which another load of this save is followed, to see whether it does better. */
    long horizon() {
        return Math.min(original.lastTick(), tick() + MARGIN_TICKS);
    }

    boolean showsAtOnce(Sight.Aspect aspect) {
        return tick() == point.tick() && difference.aspects().contains(aspect);
    }

    Trial retry(Treatment treatment, long until) {
        return new Trial(bench, point, trial.ordering, treatment).follow(until);
    }

    /** Returns the fields that the load did not leave as they are in the original, or may not have. */
    List<String> suspects() {
        return trial.heapAfterLoad().stream()
                .flatMap(heap -> point.heap().suspects(heap).stream())
                .filter(field -> !trial.treatment.fields().contains(field))
                .toList();
    }

    Optional<Contrast> contrast(String field) {
        return trial.heapAfterLoad().flatMap(heap -> point.heap().contrast(field, heap));
    }

    Symptom symptom() {
        if (symptom == null) {
            symptom = symptom(difference.aspects().stream().findFirst().orElse(Sight.Aspect.BODIES));
        }
        return symptom;
    }

    Symptom symptom(Sight.Aspect aspect) {
        Sight loaded = difference.sight();
        if (loaded == null) {
            return Symptom.of(difference.failure());
        }
        boolean needsBodies = aspect == Sight.Aspect.BODIES || aspect == Sight.Aspect.LOOKS;
        Sight first = needsBodies ? original.detailedAt(tick()) : original.sightAt(tick());
        return Symptom.between(first, loaded, aspect, Wording.LOAD, original.savesInAnyOrder());
    }

    Finding finding(Finding.Kind kind, String cause, String advice) {
        return finding(kind, null, symptom(), cause, advice);
    }

    Finding finding(Finding.Kind kind, @Nullable String field, Symptom shown, String cause, String advice) {
        return new Finding(
                kind,
                field,
                tick(),
                shown.text(),
                cause,
                advice,
                shown.body(),
                shown.savePath(),
                original.steps(point.tick(), trial.ordering));
    }
}
