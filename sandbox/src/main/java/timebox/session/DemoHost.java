package timebox.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import timebox.api.Pitfall;
import timebox.api.internal.DemoScript;
import timebox.catalog.Source;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Run;
import timebox.save.SaveDocument;
import timebox.script.InputTrack;
import timebox.script.Script;
import timebox.script.ScriptHost;
import timebox.script.ScriptRunner;
import timebox.script.Step;
import timebox.timeline.Progress;

/** Lets the script runner play a demo in the simulation, on the scene thread. */
final class DemoHost implements ScriptHost {
    private final Simulation simulation;

    private DemoHost(Simulation simulation) {
        this.simulation = simulation;
    }

    /** Restarts the open scene with a demo's options and these changes, records it, and lets the demo play it. */
    static void play(Simulation simulation, DemoScript demo, Map<String, String> changes) {
        Map<String, String> options = new HashMap<>(demo.options());
        // A pitfall's demo keeps the Broken/Fixed switch as it is. Every other option starts from its default.
        Optional.ofNullable(simulation.info().options().get(Pitfall.OPTION))
                .ifPresent(side -> options.putIfAbsent(Pitfall.OPTION, side));
        options.putAll(changes);
        RunStarter.open(simulation, simulation.scene().requireEntry(), options, 1);
        simulation.record();
        ScriptRunner runner = ScriptRunner.of(new DemoHost(simulation), Script.of(demo), InputTrack.EMPTY);
        simulation.setDemo(new SimulationState.Demo(demo, runner, ""));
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
        simulation.tell(Message.CLEAR); // A notice would cover what the caption is about. It is in the journal.
    }

    @Override
    public void changeScene() {
        RunInfo info = simulation.info();
        RunStarter.startFresh(simulation, info.scene().requireEntry(), info.options(), info.seed());
        simulation.record();
    }

    @Override
    public boolean say(Step.Say step) {
        simulation
                .demo()
                .ifPresent(demo ->
                        simulation.setDemo(new SimulationState.Demo(demo.script(), demo.runner(), step.caption())));
        return step.pause();
    }
}
