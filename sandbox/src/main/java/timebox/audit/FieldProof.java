package timebox.audit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import timebox.frame.Event;

/** Finds the fewest fields whose original values, copied into the loaded run, make a difference go away. */
final class FieldProof {
    private static final int MOST_TRIED_ALONE = 12;

    private final Case fault;
    private final Map<Treatment, Boolean> tried = new HashMap<>();
    private long goal;

    FieldProof(Case fault) {
        this.fault = fault;
    }

    Optional<Treatment> find() {
        List<String> suspects = fault.suspects();
        Treatment known = fault.trial.treatment;
        List<Treatment> manners = new ArrayList<>();
        if (!suspects.isEmpty()) {
            manners.addAll(List.of(known.manner(true, false), known.manner(false, false)));
        }
        if (!known.putsWorldBack() && changedTheWorld()) {
            manners.add(known.manner(false, true));
        }
        Treatment best = null;
        long reach = fault.tick();
        for (int i = 0; i < manners.size() && reach <= fault.horizon(); i++) {
            long reached = fault.retry(manners.get(i).copying(suspects), fault.horizon())
                    .reach();
            if (reached > reach) {
                best = manners.get(i);
                reach = reached;
            }
        }
        // Another fault may show soon after. The fields need only do as well as all the suspects together.
        goal = Math.min(fault.horizon(), reach - 1);
        if (best != null) {
            return Optional.of(best.copying(needed(best, suspects)));
        }
        // A copy that could be made only in part may have spoilt it for the others.
        goal = fault.horizon();
        return suspects.stream()
                .limit(suspects.size() > 1 ? MOST_TRIED_ALONE : 0)
                .map(field -> known.copying(List.of(field)))
                .filter(this::works)
                .findFirst();
    }

    private boolean changedTheWorld() {
        return fault.tick() == fault.point.tick()
                || fault.trial.loadEvents().stream().anyMatch(Event.Notice.class::isInstance);
    }

    /** Junker's QuickXplain: halves the candidates, given that the treatment works with all of them. */
    private List<String> needed(Treatment base, List<String> candidates) {
        if (candidates.isEmpty() || works(base)) {
            return List.of();
        }
        if (candidates.size() == 1) {
            return candidates;
        }
        List<String> front = candidates.subList(0, candidates.size() / 2);
        List<String> ofBack = needed(base.copying(front), candidates.subList(front.size(), candidates.size()));
        return Stream.concat(needed(base.copying(ofBack), front).stream(), ofBack.stream())
                .toList();
    }

    private boolean works(Treatment treatment) {
        Treatment known = fault.trial.treatment;
        if (treatment.fields().equals(known.fields()) && treatment.putsWorldBack() == known.putsWorldBack()) {
            return false;
        }
        return tried.computeIfAbsent(
                treatment, unused -> fault.retry(treatment, goal).reach() > goal);
    }
}
