package timebox.audit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.io.Names;

/** The causes that can be read from a load's journal and its first frame, in words. */
final class Causes {
    private Causes() {}

    /** Whatever fires in a load has fired before the save, or never should. */
    static List<Finding> effectsOfLoad(Trial trial) {
        Map<String, Finding> findings = new LinkedHashMap<>();
        Event during = null;
        for (Event event : trial.loadEvents()) {
            if (event instanceof Event.EffectFired effect) {
                findings.putIfAbsent(effect.name(), effectOfLoad(trial, effect.name(), during));
            } else if (!(event instanceof Event.Spawned || event instanceof Event.Notice)) {
                during = event;
            }
        }
        return List.copyOf(findings.values());
    }

    private static Finding effectOfLoad(Trial trial, String effect, @Nullable Event during) {
        Finding.Kind kind = Finding.Kind.EFFECT;
        String source;
        String advice = "A load must only pick up where the save was. Fire it from the code that runs in play.";
        if (during instanceof Event.StateEntered entered) {
            source = entered.machine() + " enters " + entered.state() + " in the load, and its onEnterState";
            advice = "Let the machine restore its own state, and do not call changeState in a load.";
            if (trial.point.sight().states(false).containsKey(entered.machine())) {
                kind = Finding.Kind.NO_SAVE_ID;
                advice = giveSaveId(entered.machine());
            }
        } else if (during instanceof Event.StateRestored restored) {
            source = restored.state() + ".onRestoreState";
            advice = "Fire it only in onEnterState(), and do not call that from onRestoreState.";
        } else if (during instanceof Event.StateSwitched switched) {
            source = switched.state() + ".onEnable runs in a load too, and";
            advice = "Fire it in onEnterState(), which a load skips.";
        } else if (during instanceof Event.ParticipantRestored restored) {
            source = "restoreState of " + restored.saveId();
        } else if (during instanceof Event.StartStepRan start) {
            source = "the start step " + Names.quote(start.name()) + " runs in every load, and";
        } else if (during instanceof Event.RequestFulfilled request) {
            source = "the callback that gives " + request.holder() + " its pickup back";
        } else if (during == null || during instanceof Event.SceneBuilt) {
            source = (during == null ? "build" : "a prefab's set-up") + " runs in every load, and";
        } else {
            source = "the scene's load code";
        }
        long tick = trial.point.tick();
        return new Finding(
                kind,
                null,
                tick,
                "the effect " + Names.quote(effect) + " fires during the load",
                source + " fires " + Names.quote(effect) + ".",
                advice,
                null,
                during == null ? List.of() : during.savePath().stream().limit(2).toList(),
                trial.point.original().steps(tick, trial.ordering));
    }

    static Finding unsavedMachine(Case fault) {
        Map<String, String> loaded =
                Objects.requireNonNull(fault.difference.sight()).states(false);
        String machine =
                Symptom.differing(fault.point.sight().states(false), loaded).get(0);
        return fault.finding(
                Finding.Kind.NO_SAVE_ID,
                null,
                fault.symptom(Sight.Aspect.UNSAVED_STATES),
                loaded.containsKey(machine)
                        ? "the load starts " + machine + " again in its default state."
                        : "the load does not make the machine " + machine + ", as only build and prefabs run again.",
                giveSaveId(machine));
    }

    static String giveSaveId(String machine) {
        return "The machine " + machine + " has no save id, so it is not saved. Give it one with setSaveId.";
    }

    /** For an item that is lost in every order. */
    static Finding lostItem(Case fault) {
        return unregisteredPickup(fault)
                .orElseGet(() -> fault.finding(
                        Finding.Kind.LOST_ITEM,
                        "the load does not give the pickup the holder that it had, in any order.",
                        "Its holder must save the id that it holds or waits for, ask for it with requestPickup when it is"
                                + " restored, and pick it up again in the callback."));
    }

    static Optional<Finding> unregisteredPickup(Case fault) {
        Map<String, Inspection.Item> loaded =
                Objects.requireNonNull(fault.difference.sight()).pickups();
        return fault.point.sight().pickups().keySet().stream()
                .filter(id -> !loaded.containsKey(id))
                .findFirst()
                .map(id -> fault.finding(
                        Finding.Kind.LOST_ITEM,
                        "the pickup " + id + " does not register in the load, so a request for it waits for ever.",
                        "A pickup must always register in its start step, even when it is held and hidden."));
    }

    /** For a load that is right once the bodies are put back as they were saved. */
    static Finding changedWorld(Case fault) {
        String cause = "the load's own steps change the world after its bodies are restored.";
        return fault.trial.loadEvents().stream()
                .flatMap(event ->
                        event instanceof Event.StateEntered entered ? Stream.of(entered.machine()) : Stream.empty())
                .filter(fault.point.sight().states(false)::containsKey)
                .findFirst()
                .map(machine -> fault.finding(Finding.Kind.NO_SAVE_ID, cause, giveSaveId(machine)))
                .orElseGet(() -> fault.finding(
                        Finding.Kind.EFFECT,
                        cause,
                        "Timebox restores every body. Do not move, push or spawn them again in onEnable, in restore"
                                + " code or in a start step: those run in every load."));
    }

    /** For a machine that has a save id, and is in the wrong state in every order. */
    static Optional<Finding> changedState(Case fault) {
        Sight loaded = fault.difference.sight();
        if (loaded == null || !fault.showsAtOnce(Sight.Aspect.STATES)) {
            return Optional.empty();
        }
        String machine = Symptom.differing(fault.point.sight().states(true), loaded.states(true))
                .get(0);
        String state = loaded.states(true).get(machine);
        if (state == null) {
            return Optional.of(fault.finding(
                    Finding.Kind.UNEXPLAINED,
                    "the load does not make the machine " + machine + ", or does not give it its save id.",
                    "Do both in build or in a prefab's set-up, which a load runs again."));
        }
        return fault.trial.loadEvents().contains(new Event.StateEntered(machine, state))
                ? Optional.of(fault.finding(
                        Finding.Kind.EFFECT,
                        "the scene's own code sends " + machine + " into " + state + " during the load.",
                        "A machine restores its own state. Do not call changeState in a load."))
                : Optional.empty();
    }

    static Finding unexplained(Case fault) {
        List<String> clues = new ArrayList<>();
        List<String> fields = fault.suspects().stream()
                .filter(field -> fault.contrast(field).isPresent() && !field.startsWith("the "))
                .toList();
        if (!fields.isEmpty()) {
            clues.add("These differ after the load, or may: " + Names.list(fields) + ".");
        }
        SubscriptionProof subscriptions = new SubscriptionProof(fault);
        if (!subscriptions.missing().isEmpty()) {
            clues.add("The load lacks a subscription made by " + Names.list(subscriptions.missing()) + ".");
        } else if (!subscriptions.extra().isEmpty()) {
            clues.add("The load has a subscription too many, made by " + Names.list(subscriptions.extra()) + ".");
        } else if (subscriptions.areReordered()) {
            clues.add("The subscriptions run in another order after the load.");
        }
        fault.trial.loadEvents().stream()
                .filter(Event.Notice.class::isInstance)
                .findFirst()
                .ifPresent(notice -> clues.add("The load gave a notice: " + notice.caption()));
        boolean loadFails = fault.difference.sight() == null && fault.tick() == fault.point.tick();
        if (loadFails) {
            return fault.finding(
                    Finding.Kind.UNEXPLAINED,
                    "the scene cannot load its own save.",
                    "Restore code has to read all that serializeState() can write, and a load makes only what build"
                            + " and the prefabs make.");
        }
        clues.add(0, "no field could be proven to be the cause.");
        boolean onlyEffects = fault.difference.aspects().equals(Set.of(Sight.Aspect.EFFECTS));
        return fault.finding(
                onlyEffects ? Finding.Kind.EFFECT : Finding.Kind.UNEXPLAINED,
                String.join(" ", clues),
                "Look for what the scene makes or sets in play and not again in a load: a machine, a participant,"
                        + " a listener.");
    }
}
