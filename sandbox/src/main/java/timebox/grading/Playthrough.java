package timebox.grading;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import timebox.audit.Inputs;
import timebox.catalog.SceneEntry;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.io.BadInputException;
import timebox.json.JsonPrinter;
import timebox.save.Save;
import timebox.save.SaveReader;
import timebox.save.SaveWriter;

/** An assignment's run of a scene, with a check's loads in it, and what has been seen in it so far. */
final class Playthrough {
    private final SceneEntry scene;
    private final Map<Long, List<Input>> inputs;
    private final List<Check.Load> loadsToCome;
    private final Map<String, List<Long>> effects = new LinkedHashMap<>(); // the ticks at which each fired
    private final Map<String, Set<String>> states = new LinkedHashMap<>(); // by machine, since the last load
    private Run run;

    Playthrough(SceneEntry scene, Assignment assignment, List<Check.Load> loads) {
        this.scene = scene;
        inputs = Inputs.byTick(assignment.timedInputs());
        loadsToCome = new ArrayList<>(loads);
        run = Run.start(scene::createIsolated, assignment.origin(scene.id()));
        observe();
    }

    /** Plays on to a tick, and makes the loads of that tick. Throws if the scene does. */
    void playTo(long tick) {
        while (true) {
            while (!loadsToCome.isEmpty() && loadsToCome.get(0).tick() == run.tick()) {
                load(loadsToCome.remove(0));
            }
            if (run.tick() >= tick) {
                return;
            }
            List<Input> now = inputs.getOrDefault(run.tick(), List.of());
            List<String> buttons = run.inspection().buttons();
            run.step(now);
            // A press that misses leaves nothing to test, and must not pass a check that nothing happens.
            Inputs.requirePressed(now, run, buttons);
            observe();
        }
    }

    Map<String, List<Long>> effects() {
        return effects;
    }

    Map<String, Set<String>> states() {
        return states;
    }

    List<Inspection.Watched> watches() {
        return run.inspection().watches();
    }

    private void load(Check.Load load) {
        Save save = Boolean.TRUE.equals(load.emptyData()) ? withEmptyStateData(run.save()) : run.save();
        try {
            Ordering ordering = Ordering.of(AssignmentRules.orderOf(load), save);
            run = Run.start(scene::createIsolated, Origin.load(SaveReader.read(SaveWriter.compact(save)), ordering));
        } catch (BadInputException e) {
            throw new BadInputException("The load at tick " + load.tick() + " failed: " + e.getMessage(), e);
        }
        states.clear();
        observe();
    }

    private Save withEmptyStateData(Save save) {
        Map<String, String> participants = new LinkedHashMap<>(save.participants());
        for (Inspection.Machine machine : run.inspection().machines()) {
            JsonObject empty = new JsonObject();
            empty.addProperty("state", machine.current());
            empty.addProperty("data", "");
            participants.replace(machine.saveId(), JsonPrinter.compact(empty));
        }
        return save.withParticipants(participants);
    }

    private void observe() {
        for (Entry entry : run.journal()) {
            if (entry.event() instanceof Event.EffectFired effect) {
                effects.computeIfAbsent(effect.name(), name -> new ArrayList<>())
                        .add(entry.tick());
            } else if (entry.event() instanceof Event.StateEntered entered) {
                reach(entered.machine(), entered.state());
            }
        }
        run.inspection().machines().forEach(machine -> reach(machine.name(), machine.current()));
    }

    private void reach(String machine, String state) {
        Set<String> reached = states.computeIfAbsent(machine, name -> new LinkedHashSet<>());
        if (!state.isEmpty()) {
            reached.add(state);
        }
    }
}
