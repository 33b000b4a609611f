package timebox.engine.machine;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import timebox.api.Stage;
import timebox.engine.participant.Participants;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Callbacks;
import timebox.engine.schedule.Journal;
import timebox.engine.schedule.Phase;
import timebox.engine.schedule.Views;
import timebox.frame.Inspection;
import timebox.io.Names;
import timebox.physics.Ids;

/** A run's state machines. */
public final class Machines {
    private final Stage stage;
    private final CallContext context;
    private final Journal journal;
    private final Participants participants;
    private final Ids ids;
    private final Callbacks<Runnable> tickCallbacks;
    private final Map<String, Machine> byName = new LinkedHashMap<>();
    private final Views<Machine, Inspection.Machine> views = new Views<>(Machine::view);

    /** The names of the machines that a load makes by itself, through {@code build} or a prefab's set-up. */
    private final Set<String> declared = new TreeSet<>();

    public Machines(
            CallContext context,
            Journal journal,
            Participants participants,
            Ids ids,
            Callbacks<Runnable> tickCallbacks,
            Stage stage) {
        this.stage = stage;
        this.context = context;
        this.journal = journal;
        this.participants = participants;
        this.ids = ids;
        this.tickCallbacks = tickCallbacks;
    }

    public Machine create(String name) {
        if (byName.containsKey(name)) {
            throw new IllegalArgumentException(
                    "Two machines are named " + Names.quote(name) + ". Give each its own name.");
        }
        Machine machine = new Machine(
                stage,
                context,
                journal,
                participants,
                name,
                context.newOwner(ids.counts().bodies()),
                views::changed,
                destroyed -> {
                    byName.remove(name, destroyed);
                    views.remove(destroyed);
                });
        byName.put(name, machine);
        views.add(machine);
        if (context.isDeclaring()) {
            declared.add(name);
            context.owner().own(() -> {
                machine.destroy();
                declared.remove(name);
            });
        } else if (machine.owner().isInLevel()) {
            context.outerOwner(true).own(machine::destroy);
        }
        context.runAs(machine.owner(), () -> tickCallbacks.add(machine::update));
        if (context.phase() == Phase.PLAYING) {
            context.afterCallback(machine::start);
        }
        return machine;
    }

    public Optional<Machine> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    public List<Machine> all() {
        return List.copyOf(byName.values());
    }

    /** Starts every machine, including any that are made while the others enter their default states. */
    public void startAll() {
        Set<Machine> done = new HashSet<>();
        while (!done.containsAll(byName.values())) {
            all().stream()
                    .filter(done::add)
                    .toList()
                    .forEach(machine -> context.callScene(machine.owner(), machine::start));
        }
    }

    /** Returns the names of the machines that a load would make though this run has destroyed them. */
    public List<String> destroyed() {
        return declared.stream().filter(name -> !byName.containsKey(name)).toList();
    }

    /** Destroys the machines that a saved run had destroyed. */
    public void destroy(List<String> names) {
        names.forEach(name -> find(name).ifPresent(Machine::destroy));
    }

    /** Makes the changes of state that were asked for during a load. */
    public void beginTick() {
        all().forEach(Machine::beginTick);
    }

    /** Asks each current state for the data that the inspector shows. */
    public void endTick() {
        all().forEach(Machine::endTick);
    }

    /** Changes a machine's state for the user, as in play. Does nothing if there is no such machine or state. */
    public void force(String name, String state) {
        find(name)
                .filter(machine -> machine.states().containsKey(state))
                .ifPresent(machine -> context.callScene(machine.owner(), () -> machine.changeState(state)));
    }

    /** Sets each machine's {@code hasBeenRestored} to its recorded value, because a rewind must not count as a load. */
    public void setRestoredFlags(List<Inspection.Machine> recorded) {
        recorded.forEach(was -> find(was.name()).ifPresent(machine -> machine.setHasBeenRestored(was.restored())));
    }

    public Views<?, Inspection.Machine> views() {
        return views;
    }
}
