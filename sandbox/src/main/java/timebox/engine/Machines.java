package timebox.engine;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import timebox.frame.Inspection;
import timebox.io.Names;

/** A run's state machines. */
final class Machines {
    private final SceneStage stage;
    private final Logic logic;
    private final Map<String, Machine> byName = new LinkedHashMap<>();

    /** The names of those that a load makes by itself, through {@code build} or a prefab's set-up. */
    private final Set<String> declared = new TreeSet<>();

    Machines(SceneStage stage, Logic logic) {
        this.stage = stage;
        this.logic = logic;
    }

    Machine create(String name) {
        if (byName.containsKey(name)) {
            throw new IllegalArgumentException(
                    "Two machines are named " + Names.quote(name) + ". Give each its own name.");
        }
        Machine machine = new Machine(
                stage,
                logic,
                name,
                logic.newOwner(stage.physics().ids().counts().bodies()));
        byName.put(name, machine);
        if (logic.isDeclaring()) {
            declared.add(name);
            logic.owner().own(() -> {
                machine.destroy();
                declared.remove(name);
            });
        }
        logic.as(machine.owner(), () -> stage.onTick(machine::update));
        if (logic.phase() == Logic.Phase.PLAYING) {
            logic.later(machine::start);
        }
        return machine;
    }

    void remove(Machine machine) {
        byName.remove(machine.name(), machine);
    }

    Optional<Machine> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    List<Machine> all() {
        return List.copyOf(byName.values());
    }

    /** Starts those that nothing has started, and any that their default states make. */
    void startAll() {
        Set<Machine> done = new HashSet<>();
        while (!done.containsAll(byName.values())) {
            all().stream().filter(done::add).toList().forEach(machine -> logic.call(machine.owner(), machine::start));
        }
    }

    /** Returns the names of the machines that a load would make though this run has destroyed them. */
    List<String> destroyed() {
        return declared.stream().filter(name -> !byName.containsKey(name)).toList();
    }

    List<Inspection.Machine> views() {
        return byName.values().stream().map(Machine::view).toList();
    }
}
