package timebox.audit.proof;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.audit.compare.Aspect;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.Divergence;
import timebox.audit.compare.LoadAttempt;
import timebox.audit.compare.MapKeys;
import timebox.audit.compare.SavePoint;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.inspect.FieldName;

/** Finds the causes that need no experiment, because the load's journal and the state right after it show them. */
final class JournalCauses {
    private JournalCauses() {}

    /** Returns a fault for each effect that fired during a load. A load only restores, so none should. */
    static List<Fault> effectsInLoad(BudgetedRunner runner, LoadAttempt attempt) {
        Map<String, Fault> faults = new LinkedHashMap<>();
        Event running = null;
        for (Event event : attempt.loadEvents()) {
            if (event instanceof Event.EffectFired effect) {
                faults.putIfAbsent(effect.name(), effectInLoad(runner, attempt, effect.name(), running));
            } else if (!(event instanceof Event.Spawned || event instanceof Event.Notice)) {
                running = event;
            }
        }
        return List.copyOf(faults.values());
    }

    /** Explains a load after which a machine with no save id is in another state. */
    static Cause machineStateLost(FailedLoad load) {
        Map<String, String> loaded = load.loadedState().orElseThrow().unsavedStates();
        String machine =
                MapKeys.differing(load.point.state().unsavedStates(), loaded).get(0);
        return new Cause.MachineStateLost(machine, loaded.containsKey(machine));
    }

    /** Explains a load that loses a pickup in every order of its steps. */
    static Cause lostPickup(FailedLoad load) {
        return unregisteredPickup(load).orElseGet(Cause.PickupNotReturned::new);
    }

    static Optional<Cause> unregisteredPickup(FailedLoad load) {
        Map<String, Inspection.Item> loaded = load.loadedState().orElseThrow().pickups();
        return load.point.state().pickups().keySet().stream()
                .filter(id -> !loaded.containsKey(id))
                .findFirst()
                .map(Cause.PickupNotRegistered::new);
    }

    /** Explains a load that is right once its bodies are put back as they were saved. */
    static Cause changedWorld(FailedLoad load) {
        Cause changed = new Cause.WorldChangedInLoad();
        return load.attempt.loadEvents().stream()
                .flatMap(event ->
                        event instanceof Event.StateEntered entered ? Stream.of(entered.machine()) : Stream.empty())
                .filter(load.point.state().unsavedStates()::containsKey)
                .findFirst()
                .<Cause>map(machine -> new Cause.NoSaveId(machine, changed))
                .orElse(changed);
    }

    /** Explains a load that leaves a saved machine in the wrong state in every order of its steps. */
    static Optional<Cause> changedState(FailedLoad load) {
        if (!load.showsAtOnce(Aspect.STATES)) {
            return Optional.empty();
        }
        Map<String, String> loaded = load.loadedState().orElseThrow().savedStates();
        List<String> machines = MapKeys.differing(load.point.state().savedStates(), loaded);
        if (machines.isEmpty()) {
            return Optional.empty(); // Only the level differs.
        }
        String machine = machines.get(0);
        String state = loaded.get(machine);
        if (state == null) {
            return Optional.of(new Cause.MachineNotRebuilt(machine));
        }
        return load.attempt.loadEvents().contains(new Event.StateEntered(machine, state))
                ? Optional.of(new Cause.StateChangedInLoad(machine, state))
                : Optional.empty();
    }

    /** Gathers the clues for a load that no proof could explain. */
    static Cause unexplained(FailedLoad load) {
        if (load.divergence instanceof Divergence.LoadFailed) {
            return new Cause.CannotLoad();
        }
        List<FieldName> fields = load.suspects().stream()
                .filter(field -> field.kind() != FieldName.Kind.CALLBACK
                        && load.diff(field).isPresent())
                .toList();
        return new Cause.Unexplained(
                fields,
                load.subscriptions(),
                load.attempt.loadNotice().map(Event.Notice::text).orElse(null),
                load.divergence.aspects().equals(Set.of(Aspect.EFFECTS)));
    }

    /** @param running the last event before the effect, or null if there was none */
    private static Fault effectInLoad(
            BudgetedRunner runner, LoadAttempt attempt, String effect, @Nullable Event running) {
        SavePoint point = attempt.point();
        Cause cause = new Cause.EffectInLoad(effect, codeAfter(running));
        if (running instanceof Event.StateEntered entered
                && point.state().unsavedStates().containsKey(entered.machine())) {
            cause = new Cause.NoSaveId(entered.machine(), cause);
        }
        List<String> savePath = running == null
                ? List.of()
                : running.savePath().stream().limit(2).toList();
        return new Fault(
                new Symptom.EffectDuringLoad(effect, savePath),
                cause,
                FieldTrace.lineOfEffect(runner, attempt.recipe(), effect),
                point.tick(),
                attempt.recipe().reproduction());
    }

    /** Returns the scene's code that a load runs right after it has written this event to the journal. */
    private static LoadCode codeAfter(@Nullable Event event) {
        if (event == null) {
            return new LoadCode(LoadCode.Kind.BUILD, "");
        }
        if (event instanceof Event.SceneBuilt) {
            return new LoadCode(LoadCode.Kind.PREFAB_SET_UP, "");
        }
        if (event instanceof Event.StartStepRan start) {
            return new LoadCode(LoadCode.Kind.START_STEP, start.name());
        }
        if (event instanceof Event.StateEntered entered) {
            return new LoadCode(LoadCode.Kind.ON_ENTER_STATE, entered.state(), entered.machine());
        }
        if (event instanceof Event.StateSwitched switched) {
            return new LoadCode(LoadCode.Kind.ON_ENABLE, switched.state());
        }
        if (event instanceof Event.StateRestored restored) {
            return new LoadCode(LoadCode.Kind.ON_RESTORE_STATE, restored.state());
        }
        if (event instanceof Event.ParticipantRestored restored) {
            return new LoadCode(LoadCode.Kind.RESTORE_STATE, restored.saveId());
        }
        if (event instanceof Event.RequestFulfilled request) {
            return new LoadCode(LoadCode.Kind.REQUEST_CALLBACK, request.holder());
        }
        return new LoadCode(LoadCode.Kind.OTHER, ""); // No other event says which code runs next.
    }
}
