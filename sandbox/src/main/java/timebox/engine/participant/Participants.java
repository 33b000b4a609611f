package timebox.engine.participant;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.api.Pickup;
import timebox.api.SaveLoadManager;
import timebox.api.SaveParticipant;
import timebox.api.StateMachine;
import timebox.api.Subscription;
import timebox.api.internal.TypedData;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Callbacks;
import timebox.engine.schedule.FailureText;
import timebox.engine.schedule.Journal;
import timebox.engine.schedule.Owner;
import timebox.engine.schedule.SceneThread;
import timebox.frame.Event;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.json.TypedJson;

/** The scene's save participants, and the saved data that none of them has claimed yet. */
public final class Participants implements SaveLoadManager, TypedData {
    /** A registered participant, with its save id and its owner. */
    public final class Registration implements Subscription {
        private final String id;
        private final SaveParticipant participant;
        private final Owner owner = context.owner();

        Registration(String id, SaveParticipant participant) {
            this.id = id;
            this.participant = participant;
        }

        public String id() {
            return id;
        }

        public SaveParticipant participant() {
            return participant;
        }

        public Owner owner() {
            return owner;
        }

        /**
         * Unregisters the participant when its owner ends. A load will not register it either, so the save need not
         * list it.
         */
        @Override
        public void cancel() {
            if (registered.get(id) == this) {
                unregister(participant);
            }
            declared.remove(id);
        }
    }

    private final CallContext context;
    private final Journal journal;
    private final Consumer<SaveParticipant> onUnregistered;
    private final Map<String, Registration> registered = new LinkedHashMap<>();
    private final IdentityHashMap<SaveParticipant, Registration> byIdentity = new IdentityHashMap<>();
    private final Map<String, String> unclaimed = new TreeMap<>();

    /** The ids that a load registers by itself, through {@code build} or a prefab's set-up. */
    private final Set<String> declared = new TreeSet<>();

    private final Callbacks<Runnable> allRestored;
    private final TypedJson typedJson;

    /** Is dropped whenever the participants or the unclaimed data change. */
    private @Nullable DataCollector collector;

    public Participants(
            CallContext context, Journal journal, Consumer<SaveParticipant> onUnregistered, TypedJson typedJson) {
        this.typedJson = typedJson;
        this.context = context;
        this.journal = journal;
        this.onUnregistered = onUnregistered;
        allRestored = new Callbacks<>(context);
    }

    @Override
    public void register(SaveParticipant participant) {
        SceneThread.check();
        if (byIdentity.containsKey(participant)) {
            return;
        }
        String id = participant.getSaveId();
        if (id == null || id.isEmpty()) {
            if (participant instanceof StateMachine) {
                return; // A machine with no save id is simply not saved.
            }
            throw new IllegalArgumentException(
                    participant instanceof TypedParticipant
                            ? "The save id given to register is empty."
                            : describe(participant) + " has no save id. Return one from getSaveId().");
        }
        Registration other = registered.get(id);
        if (other != null) {
            throw new IllegalArgumentException("Two participants have the save id " + Names.quote(id) + ": "
                    + describe(other.participant) + " and " + describe(participant) + ". Give each its own.");
        }
        Registration registration = new Registration(id, participant);
        registered.put(id, registration);
        byIdentity.put(participant, registration);
        collector = null;
        if (context.isDeclaring()) {
            declared.add(id);
        }
        registration.owner.own(registration);
        if (context.phase().stepsHaveBegun()) {
            if (participant instanceof StateMachine) {
                context.afterCallback(() -> claim(participant)); // Its states may not have been added yet.
            } else {
                claim(participant);
            }
        }
    }

    @Override
    public <T> SaveParticipant register(String saveId, Class<T> type, Supplier<T> save, Consumer<T> restore) {
        typedJson.check(type);
        SaveParticipant participant = new TypedParticipant<>(
                saveId,
                type,
                Objects.requireNonNull(save, "the save code is null"),
                Objects.requireNonNull(restore, "the restore code is null"),
                this);
        register(participant);
        return participant;
    }

    @Override
    public <T> String write(@Nullable T value, Class<T> type) {
        return typedJson.write(value, type);
    }

    @Override
    public <T> @Nullable T read(String text, Class<T> type) {
        return typedJson.read(text, type);
    }

    /** Returns the owner of a participant that is registered. */
    public Optional<Owner> ownerOf(SaveParticipant participant) {
        return Optional.ofNullable(byIdentity.get(participant)).map(Registration::owner);
    }

    @Override
    public void unregister(SaveParticipant participant) {
        SceneThread.check();
        forget(participant);
        onUnregistered.accept(participant);
    }

    @Override
    public Subscription onAllRestored(Runnable action) {
        return allRestored.add(action);
    }

    /**
     * Forgets a participant whose save id has changed since it registered, so that it can register under the new one.
     */
    public void followRename(SaveParticipant participant) {
        Registration registration = byIdentity.get(participant);
        if (registration != null && !registration.id.equals(participant.getSaveId())) {
            forget(participant);
            registration.owner.disown(registration);
            declared.remove(registration.id);
        }
    }

    /** Unregisters a participant that no load will register again. */
    public void discard(SaveParticipant participant) {
        Registration registration = byIdentity.get(participant);
        if (registration != null) {
            registration.owner.disown(registration);
            registration.cancel();
        }
    }

    /** Takes a participant out of later saves, but keeps its pickup requests. */
    public void forget(SaveParticipant participant) {
        Registration registration = byIdentity.remove(participant);
        if (registration != null) {
            registered.remove(registration.id);
            collector = null;
            if (context.isDeclaring() || !declared.contains(registration.id)) {
                declared.remove(registration.id);
                registration.owner.disown(registration);
            }
        }
    }

    public List<Registration> all() {
        return List.copyOf(registered.values());
    }

    public Optional<SaveParticipant> find(String saveId) {
        return Optional.ofNullable(registered.get(saveId)).map(Registration::participant);
    }

    /** Returns the ids that a load would register though this run has unregistered them. */
    public List<String> unregistered() {
        return declared.stream().filter(id -> !registered.containsKey(id)).toList();
    }

    /**
     * Takes the data of a save, for its participants to claim, and unregisters those that the saved run had
     * unregistered.
     */
    public void expect(Map<String, String> saved, List<String> unregistered) {
        unclaimed.putAll(saved);
        collector = null;
        unregistered.stream()
                .map(registered::get)
                .filter(Objects::nonNull)
                .toList()
                .forEach(gone -> unregister(gone.participant));
    }

    public Map<String, String> unclaimed() {
        return Collections.unmodifiableMap(unclaimed);
    }

    /**
     * Restores a participant, if the save has data for it. If that throws, the error names the data's path in the save.
     */
    public void claim(SaveParticipant participant) {
        Registration registration = byIdentity.get(participant);
        String data = registration == null ? null : unclaimed.remove(registration.id);
        if (registration == null || data == null) {
            return;
        }
        collector = null;
        Runnable restore = () -> context.runAs(registration.owner, () -> participant.restoreState(data));
        try {
            if (participant instanceof StateMachine) {
                restore.run();
            } else {
                boolean routine = participant instanceof Pickup || data.equals(currentData(participant));
                journal.around(new Event.ParticipantRestored(registration.id, Journal.excerpt(data), routine), restore);
            }
        } catch (BadInputException e) {
            throw e.under("participants", registration.id);
        } catch (Throwable e) {
            SceneThread.check();
            throw BadInputException.at(
                    List.of("participants", registration.id),
                    "could not be restored: " + FailureText.describe(e) + ".",
                    e);
        }
    }

    /** Calls the {@code onAllRestored} callbacks of these owners. */
    public void notifyAllRestored(Predicate<Owner> restored) {
        allRestored.callAll(action -> {
            if (restored.test(context.owner())) {
                action.run();
            }
        });
    }

    /**
     * Asks every participant for its data. If one throws, only saving fails: the run goes on, and can still be rewound.
     */
    public SavedData serialize() {
        if (collector == null) {
            collector = new DataCollector(all(), unclaimed);
        }
        return collector.collect();
    }

    private static @Nullable String currentData(SaveParticipant participant) {
        try {
            return participant.serializeState();
        } catch (RuntimeException notReady) {
            return null;
        }
    }

    private static String describe(SaveParticipant participant) {
        if (participant instanceof StateMachine machine) {
            return "the machine " + machine.name();
        }
        if (participant instanceof TypedParticipant<?> typed) {
            return "one that saves a " + typed.type().getSimpleName();
        }
        return participant instanceof Pickup pickup
                ? "the pickup on " + pickup.entity().id()
                : "a " + participant.getClass().getName();
    }
}
