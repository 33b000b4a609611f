package timebox.audit.proof;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import timebox.audit.compare.Aspect;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.CodeFacts;
import timebox.audit.compare.LoadAttempt;
import timebox.audit.compare.LoadPatch;
import timebox.audit.compare.LoadRecipe;
import timebox.inspect.FieldDiff;
import timebox.inspect.FieldName;
import timebox.inspect.Heap;
import timebox.inspect.HeapFacts;
import timebox.inspect.trace.SourceLine;

/** Turns the fields that a patch needs into faults, each with a symptom and a short script of its own. */
final class FieldFaults {
    /** A pickup's holder has to save that it holds it, so the pickup's own field is never blamed. */
    private static final FieldName PICKUP_GRIP = new FieldName(FieldName.Kind.FIELD, "Pickup.grip");

    private static final int MOST_TEXT_SUSPECTS = 16;
    private static final int MOST_TEXTS_TRIED = 60;

    /** Faults, and a patch that corrects them. */
    record Proven(List<Fault> faults, LoadPatch patch) {}

    private final BudgetedRunner runner;
    private final CodeFacts code;
    private final Shrinker shrinker;
    private final Set<FieldName> setOnPurpose = new HashSet<>();
    private final Set<Object> textsTried = new HashSet<>();

    FieldFaults(BudgetedRunner runner, CodeFacts code, Shrinker shrinker) {
        this.runner = runner;
        this.code = code;
        this.shrinker = shrinker;
    }

    /**
     * @param fix a patch with which the load goes right
     * @param hasOtherFault whether the load has a fault that is already known, and that may explain these fields
     */
    List<Fault> of(FailedLoad load, LoadPatch fix, boolean hasOtherFault) {
        List<FieldName> fields = load.fieldsAddedBy(fix);
        if (fields.isEmpty()) {
            return hasOtherFault ? List.of() : List.of(load.fault(JournalCauses.changedWorld(load)));
        }
        List<Fault> faults = new ArrayList<>();
        for (FieldName field : fields) {
            Optional<FieldDiff> diff = load.diff(field);
            boolean shared = load.attempt
                    .heapAfterLoad()
                    .flatMap(heap -> HeapFacts.sharedOnlyIn(load.point.heap(), heap, field))
                    .isPresent();
            boolean explained = hasOtherFault
                    && (diff.filter(one -> one.content() == FieldDiff.Content.PICKUP)
                                    .isPresent()
                            || new FieldCauses(load, fix, field, code).isSetByLoad());
            if ((diff.isPresent() || shared) && !explained && !field.equals(PICKUP_GRIP)) {
                LoadRecipe without = load.attempt.recipe().with(fix.without(field));
                FailedLoad own = FailedLoad.forWantOf(fix, runner, without, load.retryUntil())
                        .orElse(load);
                faults.add(new FieldCauses(shrunk(own, fix), fix, field, code).fault());
            }
        }
        return faults.isEmpty() && !hasOtherFault
                ? List.of(load.fault(new Cause.UnshownField(fields.get(0))).at(code.declarationOf(fields.get(0))))
                : faults;
    }

    /** Explains a load that leaves every value equal, by giving it the very strings and numbers of the reference run. */
    Optional<Proven> ofIdentity(FailedLoad load) {
        List<SourceLine> comparisons = code.valueComparisons();
        List<FieldName> equal = HeapFacts.fieldsWithValues(load.point.heap()).stream()
                .filter(field -> load.diff(field).isEmpty())
                .toList();
        if (equal.isEmpty()) {
            return Optional.empty();
        }
        return FieldProof.find(load, equal)
                .filter(fix -> !load.fieldsAddedBy(fix).isEmpty())
                .map(fix -> {
                    FailedLoad shrunk = shrunk(load, fix);
                    List<Fault> faults = load.fieldsAddedBy(fix).stream()
                            .map(field -> shrunk.fault(new Cause.ComparedByIdentity(field))
                                    .at(comparisonOf(field, comparisons)))
                            .toList();
                    return new Proven(faults, fix);
                });
    }

    /**
     * Explains a load that differs only in its banner or HUD. That is a fault if a field that play has changed makes the
     * difference, unless the load sets that field to show a message of its own. A text that tells the time is not judged.
     */
    Optional<Proven> ofText(LoadAttempt attempt, Set<FieldName> changedInPlay) {
        Heap original = attempt.point().heap();
        List<FieldName> suspects = attempt.heapAfterLoad().stream()
                .flatMap(heap -> original.summary().differences(heap.summary()).stream()
                        .filter(field -> original.diff(field, heap).isPresent()))
                .filter(field -> changedInPlay.contains(field)
                        && code.clockCallsBeside(field).isEmpty()
                        && !setOnPurpose.contains(field)
                        && !attempt.patch().fields().contains(field))
                .limit(MOST_TEXT_SUSPECTS)
                .toList();
        long until = attempt.lastMatchingTick();
        if (suspects.isEmpty()
                || textsTried.size() >= MOST_TEXTS_TRIED
                || !textsTried.add(List.of(
                        suspects,
                        wordsOf(attempt.textAt(until)),
                        Long.highestOneBit(until - attempt.point().tick())))) {
            return Optional.empty();
        }
        LoadPatch all = attempt.patch().copying(suspects);
        Optional<FailedLoad> together = FailedLoad.forWantOf(all, runner, attempt.recipe(), until);
        if (together.isEmpty()) {
            return Optional.empty();
        }
        List<Fault> faults = new ArrayList<>();
        List<FieldName> proven = new ArrayList<>();
        boolean hasMessage = showsWordsOfItsOwn(attempt);
        for (boolean alone : List.of(false, true)) { // Either of two fields may be enough to make the text right.
            for (FieldName field : alone && !proven.isEmpty() ? List.<FieldName>of() : suspects) {
                LoadPatch fix = alone ? attempt.patch().copying(List.of(field)) : all;
                FailedLoad own = FailedLoad.forWantOf(
                                fix,
                                runner,
                                attempt.recipe().with(fix.without(field)),
                                together.get().tick())
                        .filter(load -> load.divergence.aspects().contains(Aspect.TEXT))
                        .orElse(null);
                if (own != null && hasMessage && new FieldCauses(own, fix, field, code).isSetOnPurpose()) {
                    setOnPurpose.add(field);
                } else if (own != null) {
                    proven.add(field);
                    faults.add(new FieldCauses(shrunk(own, fix), fix, field, code).fault());
                }
            }
        }
        return faults.isEmpty()
                ? Optional.empty()
                : Optional.of(new Proven(faults, attempt.patch().copying(proven)));
    }

    /** Returns whether a load's first other text has words that the reference run never shows, such as "Loaded". */
    private static boolean showsWordsOfItsOwn(LoadAttempt attempt) {
        Set<String> shown = attempt.point()
                .reference()
                .texts()
                .map(FieldFaults::wordsOf)
                .flatMap(Set::stream)
                .collect(Collectors.toSet());
        return !shown.containsAll(wordsOf(attempt.textAt(attempt.firstOtherText())));
    }

    private static Set<String> wordsOf(String text) {
        return Pattern.compile("\\P{L}+")
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .collect(Collectors.toSet());
    }

    private FailedLoad shrunk(FailedLoad load, LoadPatch fix) {
        List<FieldName> fields = load.fieldsAddedBy(fix);
        return shrinker.shrink(
                        load.point,
                        load.lastTickNeeded(),
                        point -> FailedLoad.forWantOf(
                                        fix, runner, load.attempt.recipe().with(point), load.tick())
                                .filter(other -> other.divergence.getClass() == load.divergence.getClass()
                                        && fields.stream()
                                                .allMatch(field -> other.diff(field)
                                                                .isPresent()
                                                        == load.diff(field).isPresent())))
                .orElse(load);
    }

    /** Returns a comparison in the field's class if there is one, or else any, or else the field's declaration. */
    private SourceLine comparisonOf(FieldName field, List<SourceLine> comparisons) {
        return comparisons.stream()
                .min(Comparator.comparing(line ->
                        !FieldName.of(line.className(), field.simpleName()).equals(field)))
                .orElseGet(() -> code.declarationOf(field));
    }
}
