package timebox.session;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import timebox.api.Pitfall;
import timebox.api.internal.DemoScript;
import timebox.catalog.Source;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.io.BadInputException;
import timebox.save.SaveDocument;
import timebox.script.InputTrack;
import timebox.script.Script;
import timebox.script.ScriptHost;
import timebox.script.ScriptRunner;
import timebox.script.Step;
import timebox.timeline.Progress;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;

/** Lets the script runner play a demo in the simulation, on the scene thread. */
class DemoHost implements ScriptHost {
    private final Simulation simulation;

    /** The takes of the same demo with a pitfall's other code. Each is shown beside the take that matches it. */
    private final Iterator<TakeId> counterparts;

    DemoHost(Simulation simulation, List<TakeId> counterparts) {
        this.simulation = simulation;
        this.counterparts = counterparts.iterator();
    }

    /** Restarts the open scene with a demo's options and these changes, records it, and lets the demo play it. */
    static void play(Simulation simulation, DemoScript demo, Map<String, String> changes) {
        play(simulation, demo, changes, List.of());
    }

    /** Plays the demo again with some options changed. After a pitfall's switch, the other code's run is beside it. */
    static void playAgain(
            Simulation simulation, SimulationState.Demo demo, Map<String, String> changes, Progress progress) {
        boolean isSwitch = changes.containsKey(Pitfall.OPTION)
                && simulation.scene().pitfall().isPresent();
        play(simulation, demo.script(), changes, isSwitch ? finish(simulation, demo, progress) : List.of());
    }

    /** Plays the rest of a demo and a little more out of sight, and returns all its takes, oldest first. */
    private static List<TakeId> finish(Simulation simulation, SimulationState.Demo demo, Progress progress) {
        try {
            simulation.withoutCues(() -> simulation.replay(() -> playPastTheEnd(simulation, demo, progress)));
        } catch (BadInputException | SceneFailure thatRunEndsHere) {
            simulation.endNarration();
        }
        return simulation.takes().shown().stream()
                .map(TakeNode::id)
                .filter(take -> take.number() >= demo.firstTake().number())
                .toList();
    }

    private static void playPastTheEnd(Simulation simulation, SimulationState.Demo demo, Progress progress) {
        while (simulation.demo().isPresent() && !demo.runner().hasEnded()) {
            progress.report(0, 0);
            simulation.tick();
        }
        simulation.endNarration();
        for (int played = 0; played < Replays.EXTRA_GHOST_TICKS; played++) {
            progress.report(played, Replays.EXTRA_GHOST_TICKS);
            simulation.tick();
        }
    }

    private static void play(
            Simulation simulation, DemoScript demo, Map<String, String> changes, List<TakeId> counterparts) {
        Map<String, String> options = optionsFor(demo, simulation);
        options.putAll(changes);
        RunStarter.open(simulation, simulation.scene().requireEntry(), options, 1);
        simulation.record();
        DemoHost host = new DemoHost(simulation, counterparts);
        host.showCounterpart();
        ScriptRunner runner = ScriptRunner.of(host, Script.of(demo), InputTrack.EMPTY);
        simulation.setDemo(
                new SimulationState.Demo(demo, runner, simulation.takes().newest(), ""));
    }

    /** A pitfall's demo keeps the Broken/Fixed switch as it is. Every other option starts from its default. */
    static Map<String, String> optionsFor(DemoScript demo, Simulation simulation) {
        Map<String, String> options = new HashMap<>(demo.options());
        Optional.ofNullable(simulation.info().options().get(Pitfall.OPTION))
                .ifPresent(side -> options.putIfAbsent(Pitfall.OPTION, side));
        return options;
    }

    @Override
    public Run run() {
        return simulation.player().run();
    }

    @Override
    public void step(List<Input> inputs) {
        simulation.player().step(inputs);
    }

    @Override
    public SaveDocument save(String name) {
        return simulation.save(name, run().tick(), Progress.NONE);
    }

    @Override
    public void load(SaveDocument save, Step.Load step) {
        RunStarter.load(
                simulation,
                new Source.Saved(save, simulation.scene().requireEntry()),
                Ordering.of(step.order(), save.save()),
                step.restart());
        simulation.player().keepHeldInputs();
        showCounterpart();
        simulation.tell(Message.CLEAR); // A notice would draw the eye from the caption. It is in the journal.
    }

    @Override
    public void changeScene() {
        RunInfo info = simulation.info();
        RunStarter.startFresh(simulation, info.scene().requireEntry(), info.options(), info.seed());
        simulation.record();
        showCounterpart();
    }

    @Override
    public boolean say(Step.Say step) {
        simulation
                .demo()
                .ifPresent(demo -> simulation.setDemo(
                        new SimulationState.Demo(demo.script(), demo.runner(), demo.firstTake(), step.caption())));
        return step.pause();
    }

    /** Puts the next of the counterparts beside the take that has just begun. */
    final void showCounterpart() {
        if (counterparts.hasNext()) {
            TakeId other = counterparts.next();
            simulation.changeTakes(tree ->
                    tree.find(other).flatMap(TakeNode::recording).isEmpty()
                            ? tree
                            : tree.withRoles(roles ->
                                    roles.showing(roles.current(), other).withSideBySide(true)));
        }
    }
}
