package timebox.grading;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import timebox.catalog.SceneEntry;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.io.BadInputException;
import timebox.save.MachineData;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.script.InputTrack;
import timebox.script.Script;
import timebox.script.ScriptHost;
import timebox.script.ScriptRunner;
import timebox.script.Step;

/** An assignment's run of a scene, with a check's loads in it, and what has been seen in it so far. */
final class Playthrough implements ScriptHost {
    private final SceneEntry scene;
    private final Deque<Check.Load> loadsToCome;
    private final ScriptRunner runner;
    private final Map<String, List<Long>> effects = new LinkedHashMap<>(); // the ticks at which each fired
    private final Map<String, Set<String>> states = new LinkedHashMap<>(); // by machine, since the last load
    private Run run;

    Playthrough(SceneEntry scene, Assignment assignment, List<Check.Load> loads) {
        this.scene = scene;
        loadsToCome = new ArrayDeque<>(loads);
        run = Run.start(scene::createIsolated, assignment.origin(scene.id()));
        observe();
        // A press that misses leaves nothing to test, and must not pass a check that nothing happens.
        runner = ScriptRunner.of(this, scriptOf(loads), new InputTrack(assignment.timedInputs()))
                .checkingInputs();
    }

    /** Plays on to a tick, and makes the loads of that tick. Throws if the scene does. */
    void playTo(long tick) {
        runner.playTo(tick);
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

    @Override
    public Run run() {
        return run;
    }

    @Override
    public void step(List<Input> inputs) {
        run.step(inputs);
        observe();
    }

    @Override
    public SaveDocument save(String name) {
        Save save = Boolean.TRUE.equals(loadsToCome.remove().emptyData())
                ? withEmptyStateData(run, run.save())
                : run.save();
        return SaveDocument.of("The save at tick " + run.tick(), save);
    }

    @Override
    public void load(SaveDocument document, Step.Load step) {
        Save save = document.save();
        try {
            run = Run.start(scene::createIsolated, Origin.load(save, Ordering.of(step.order(), save)));
        } catch (BadInputException e) {
            throw new BadInputException("The load at tick " + save.tick() + " failed: " + e.getMessage(), e);
        }
        states.clear();
        observe();
    }

    @Override
    public void changeScene() {
        throw new IllegalStateException("an assignment stays in its scene");
    }

    /** Each of a check's loads is of a save made at that very tick, as after a restart. */
    static Script scriptOf(List<Check.Load> loads) {
        List<Step> steps = new ArrayList<>();
        int tick = 0;
        for (Check.Load load : loads) {
            steps.add(new Step.Play(load.tick() - tick));
            steps.add(new Step.Save());
            steps.add(new Step.Load(AssignmentRules.orderOf(load), true));
            tick = load.tick();
        }
        return Script.of(steps);
    }

    static Save withEmptyStateData(Run run, Save save) {
        Map<String, String> participants = new LinkedHashMap<>(save.participants());
        for (Inspection.Machine machine : run.inspection().machines()) {
            participants.replace(
                    machine.saveId(),
                    new MachineData(
                                    machine.current(),
                                    "",
                                    machine.beneath().stream()
                                            .map(stacked -> new MachineData(stacked.state(), ""))
                                            .toList())
                            .text());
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
