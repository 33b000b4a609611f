package timebox.audit;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import timebox.engine.Ordering;
import timebox.engine.Run;
import timebox.inspect.Heap;
import timebox.io.Names;

/** Finds and explains differences between two runs that no load has interrupted. */
final class Determinism {
    private static final String CAUSE =
            "the scene is not deterministic: two runs with the same seed and inputs differ.";
    private static final String ADVICE = "Take chance from stage.random(), not Math.random() or new Random(), and time"
            + " from stage.tick(), not the clock. Do not let the order of a HashSet or HashMap of objects decide anything.";

    private Determinism() {}

    /** Explains why a second run was not as the original at a tick. */
    static Finding explain(Bench bench, Original original, long tick, Sight second) {
        return check(bench, original, tick).orElseGet(() -> {
            Sight.Aspect aspect = original.differences(tick, second).iterator().next();
            return finding(
                    original,
                    tick,
                    Symptom.between(
                            original.sightAt(tick), second, aspect, Wording.TWO_RUNS, original.savesInAnyOrder()),
                    "");
        });
    }

    /** Plays two more runs side by side up to a tick, if the audit can afford that, and returns how they differ. */
    static Optional<Finding> check(Bench bench, Original original, long until) {
        if (2 * (until - original.origin().tick()) > bench.ticksLeft()) {
            return Optional.empty();
        }
        Run one = bench.startApart(original.origin());
        Run other = bench.startApart(original.origin());
        boolean anyOrder = original.savesInAnyOrder();
        while (true) {
            long tick = one.tick();
            Sight sight = Sight.of(one);
            Set<Sight.Aspect> aspects = sight.differences(Sight.of(other), anyOrder);
            if (!aspects.isEmpty()) {
                Symptom symptom = Symptom.between(
                        Sight.detailed(one),
                        Sight.detailed(other),
                        aspects.iterator().next(),
                        Wording.TWO_RUNS,
                        anyOrder);
                return Optional.of(finding(original, tick, symptom, suspects(bench, one, other)));
            }
            for (Sight.Aspect aspect : original.differences(tick, sight)) {
                Symptom symptom = Symptom.between(original.sightAt(tick), sight, aspect, Wording.TWO_RUNS, anyOrder);
                return Optional.of(finding(original, tick, symptom, ""));
            }
            if (tick >= until) {
                return Optional.empty();
            }
            bench.step(one, original.inputsAt(tick));
            bench.step(other, original.inputsAt(tick));
        }
    }

    static Finding finding(Original original, long tick, Symptom symptom, String suspects) {
        return new Finding(
                Finding.Kind.NOT_DETERMINISTIC,
                null,
                tick,
                symptom.text(),
                CAUSE + suspects,
                ADVICE,
                symptom.body(),
                symptom.savePath(),
                original.steps(original.origin().tick(), Ordering.USUAL));
    }

    private static String suspects(Bench bench, Run one, Run other) {
        Heap first = Heap.read(one.probe(), bench.classes(one.probe()));
        Heap second = first.readOther(other.probe(), bench.classes(other.probe()));
        List<String> fields = first.summary().differences(second.summary()).stream()
                .filter(field -> first.contrast(field, second).isPresent())
                .toList();
        return fields.isEmpty() ? "" : " By then they also differ in " + Names.list(fields) + ".";
    }
}
