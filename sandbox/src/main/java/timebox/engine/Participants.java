package timebox.engine;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import timebox.api.Pickup;
import timebox.api.SaveLoadManager;
import timebox.api.SaveParticipant;
import timebox.api.Subscription;
import timebox.engine.schedule.SceneThread;
import timebox.frame.Event;
import timebox.io.BadInputException;
import timebox.io.Names;

/** The scene's save participants, and the saved data that none of them has claimed yet. */
final class Participants implements SaveLoadManager {
    /** A participant's place in the saves. */
    final class Registration implements Subscription {
        final String id;
        final SaveParticipant participant;
        final Owner owner = logic.owner();

        Registration(String id, SaveParticipant participant) {
            this.id = id;
            this.participant = participant;
        }

        /** Its owner has ended, so no load will bring it back. */
        @Override
        public void cancel() {
            if (registered.get(id) == this) {
                unregister(participant);
            }
            declared.remove(id);
        }
    }

    private final SceneStage stage;
    private final Logic logic;
    private final Map<String, Registration> registered = new LinkedHashMap<>();
    private final IdentityHashMap<SaveParticipant, Registration> byIdentity = new IdentityHashMap<>();
    private final Map<String, String> unclaimed = new TreeMap<>();

    /** The ids that a load registers by itself, through {@code build} or a prefab's set-up. */
    private final Set<String> declared = new TreeSet<>();

    private final Callbacks<Runnable> allRestored;

    Participants(SceneStage stage, Logic logic) {
        this.stage = stage;
        this.logic = logic;
        allRestored = new Callbacks<>(logic);
    }

    @Override
    public void register(SaveParticipant participant) {
        SceneThread.check();
        if (byIdentity.containsKey(participant)) {
            return;
        }
        String id = participant.getSaveId();
        if (id == null || id.isEmpty()) {
            if (participant instanceof Machine) {
                return; // A machine with no save id is simply not saved.
            }
            throw new IllegalArgumentException(describe(participant) + " has no save id. Return one from getSaveId().");
        }
        Registration other = registered.get(id);
        if (other != null) {
            throw new IllegalArgumentException("Two participants have the save id " + Names.quote(id) + ": "
                    + describe(other.participant) + " and " + describe(participant) + ". Give each its own.");
        }
        Registration registration = new Registration(id, participant);
        registered.put(id, registration);
        byIdentity.put(participant, registration);
        if (logic.isDeclaring()) {
            declared.add(id);
        }
        registration.owner.own(registration);
        if (logic.phase() != Logic.Phase.BUILDING) {
            if (participant instanceof Machine) {
                logic.later(() -> claim(participant)); // Its states may not have been added yet.
            } else {
                claim(participant);
            }
        }
    }

    @Override
    public void unregister(SaveParticipant participant) {
        SceneThread.check();
        forget(participant);
        stage.items().dropRequestsOf(participant);
    }

    @Override
    public Subscription onAllRestored(Runnable action) {
        return allRestored.add(action);
    }

    /** Forgets a participant whose save id has changed since it registered, so that it can register under the new one. */
    void followRename(SaveParticipant participant) {
        Registration registration = byIdentity.get(participant);
        if (registration != null && !registration.id.equals(participant.getSaveId())) {
            forget(participant);
            registration.owner.disown(registration);
            declared.remove(registration.id);
        }
    }

    /** Unregisters a participant that no load will register again. */
    void discard(SaveParticipant participant) {
        Registration registration = byIdentity.get(participant);
        if (registration != null) {
            registration.owner.disown(registration);
            registration.cancel();
        }
    }

    /** Takes a participant out of the saves, and leaves its requests. */
    void forget(SaveParticipant participant) {
        Registration registration = byIdentity.remove(participant);
        if (registration != null) {
            registered.remove(registration.id);
            if (logic.isDeclaring() || !declared.contains(registration.id)) {
                declared.remove(registration.id);
                registration.owner.disown(registration);
            }
        }
    }

    List<Registration> all() {
        return List.copyOf(registered.values());
    }

    /** Returns the ids that a load would register though this run has unregistered them. */
    List<String> unregistered() {
        return declared.stream().filter(id -> !registered.containsKey(id)).toList();
    }

    void expect(Map<String, String> saved, List<String> unregistered) {
        unclaimed.putAll(saved);
        unregistered.stream()
                .map(registered::get)
                .filter(Objects::nonNull)
                .toList()
                .forEach(gone -> unregister(gone.participant));
    }

    Map<String, String> unclaimed() {
        return Collections.unmodifiableMap(unclaimed);
    }

    /** Gives a participant the data that waits for it, if any does. A failure is refused at that data's path. */
    void claim(SaveParticipant participant) {
        Registration registration = byIdentity.get(participant);
        String data = registration == null ? null : unclaimed.remove(registration.id);
        if (registration == null || data == null) {
            return;
        }
        Runnable restore = () -> logic.as(registration.owner, () -> participant.restoreState(data));
        try {
            if (participant instanceof Machine) {
                restore.run();
            } else {
                boolean routine = participant instanceof Pickup || data.equals(present(participant));
                stage.journal()
                        .around(
                                new Event.ParticipantRestored(registration.id, Journal.excerpt(data), routine),
                                restore);
            }
        } catch (BadInputException e) {
            throw e.under("participants", registration.id);
        } catch (Throwable e) {
            SceneThread.check();
            throw BadInputException.at(
                    List.of("participants", registration.id),
                    "could not be restored: " + SceneFailure.describe(e) + ".",
                    e);
        }
    }

    void tellAllRestored() {
        allRestored.call(Runnable::run);
    }

    /** Asks everyone for their data. Save code that throws spoils the save, but not the run: rewinding must still work. */
    SavedData serialize() {
        // Sorted, since the order of registration differs after a load. The pickups come last, out of the way.
        Map<String, String> logicData = new TreeMap<>(unclaimed);
        Map<String, String> pickupData = new TreeMap<>();
        SceneFailure failure = null;
        for (Registration registration : all()) {
            try {
                String data = Objects.toString(registration.participant.serializeState(), "");
                (registration.participant instanceof Pickup ? pickupData : logicData).put(registration.id, data);
            } catch (Throwable e) {
                failure = SceneFailure.of(
                        "Participant " + Names.quote(registration.id) + " cannot be saved at tick " + stage.tick(), e);
            }
        }
        Map<String, String> data = new LinkedHashMap<>(logicData);
        data.putAll(pickupData);
        return new SavedData(Collections.unmodifiableMap(data), failure);
    }

    /** Every participant's data by save id, or as much as could be had and the reason for the rest. */
    record SavedData(Map<String, String> byId, @Nullable SceneFailure failure) {}

    private static @Nullable String present(SaveParticipant participant) {
        try {
            return participant.serializeState();
        } catch (RuntimeException notReady) {
            return null;
        }
    }

    private static String describe(SaveParticipant participant) {
        if (participant instanceof Machine machine) {
            return "the machine " + machine.name();
        }
        return participant instanceof Pickup pickup
                ? "the pickup on " + pickup.entity().id()
                : "a " + participant.getClass().getName();
    }
}
