package timebox.audit.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.audit.search.PlannedRun.Chooser;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.engine.SceneInfo;
import timebox.script.InputTrack;
import timebox.script.Script;
import timebox.script.Step;

/** Decides which runs an audit plays: the user's inputs, or else those of the scene's demos, or else seeded presses. */
public final class InputPlan {
    /** The most ticks that one run may have: an hour of play. */
    public static final long MOST_TICKS = 216_000;

    private static final long USUAL_TICKS = 600;
    private static final long TICKS_AFTER_LAST_INPUT = 120;

    /** Each run is played twice before any load, and most of the budget has to be left for the loads. */
    private static final int MOST_RUNS = 8;

    private final Origin origin;
    private final @Nullable Long fixedTicks;
    private final List<PlannedRun> runs = new ArrayList<>();
    private final List<Caveat> caveats = new ArrayList<>();

    private InputPlan(Origin origin, @Nullable Long fixedTicks) {
        this.origin = origin;
        this.fixedTicks = fixedTicks;
    }

    /**
     * Plans the runs of one audit.
     *
     * @param ticks the length of each run, or null to let the inputs decide it
     */
    public static InputPlan of(
            SceneInfo scene, Origin origin, @Nullable Long ticks, List<Input.Timed> inputs, Script script) {
        InputPlan plan = new InputPlan(origin, ticks);
        plan.addUsersRuns(InputTrack.sorted(inputs), script);
        if (plan.runs.isEmpty() && origin.save() == null) {
            plan.addDemoRuns(scene);
        }
        if (plan.runs.isEmpty()) {
            plan.addSeededRuns();
        }
        return plan;
    }

    public long longestRun() {
        return runs.stream().mapToLong(PlannedRun::ticks).max().orElseThrow();
    }

    Origin origin() {
        return origin;
    }

    /** Returns whether a run may be played past its planned end. It may not if the user has set its length. */
    boolean mayExtendRuns() {
        return fixedTicks == null;
    }

    List<PlannedRun> runs() {
        return List.copyOf(runs);
    }

    List<Caveat> caveats() {
        return List.copyOf(caveats);
    }

    private void addUsersRuns(InputTrack inputs, Script script) {
        List<Script> branches = script.branches();
        if (branches.size() > MOST_RUNS) {
            caveats.add(new Caveat.BranchesNotPlayed(branches.size(), MOST_RUNS));
        }
        for (int i = 0; i < Math.min(branches.size(), MOST_RUNS); i++) {
            addUsersRun(inputs, branches.get(i), branches.get(i).ticks());
        }
        if (branches.isEmpty() && !inputs.inputs().isEmpty()) {
            addUsersRun(inputs, Script.EMPTY, script.ticks());
        } else if (branches.isEmpty() && !script.file().isEmpty()) {
            caveats.add(new Caveat.ScriptHasNoInputs());
        }
    }

    private void addUsersRun(InputTrack inputs, Script branch, long fewestTicks) {
        long first = origin.tick();
        List<Input.Timed> all = Stream.concat(inputs.inputs().stream(), branch.inputsFrom(first).stream())
                .toList();
        long ticks = lengthFor(all, fewestTicks);
        runs.add(new PlannedRun(branch, inputs, ticks, Chooser.USER));
        all.stream()
                .filter(input -> input.tick() < first || input.tick() >= first + ticks)
                .findFirst()
                .map(input -> new Caveat.InputNotPlayed(input.tick(), first, first + ticks))
                .filter(caveat -> !caveats.contains(caveat))
                .ifPresent(caveats::add);
    }

    private void addDemoRuns(SceneInfo scene) {
        List<List<Input.Timed>> demos = scene.demos().stream()
                .flatMap(demo -> withoutLettingIn(Script.of(demo)).branches().stream())
                .map(branch -> branch.inputsFrom(0))
                .distinct()
                .toList();
        if (demos.size() > MOST_RUNS) {
            caveats.add(new Caveat.DemosNotPlayed(demos.size(), MOST_RUNS));
        }
        demos.stream()
                .limit(MOST_RUNS)
                .forEach(inputs -> runs.add(
                        new PlannedRun(Script.EMPTY, new InputTrack(inputs), lengthFor(inputs, 0), Chooser.DEMO)));
    }

    /** Drops the steps that let withheld pickups in. The audit withholds none, so they would only add a run. */
    private static Script withoutLettingIn(Script demo) {
        Step letIn = new Step.Send(new Input.LetIn());
        return Script.of(
                demo.steps(Step.class).filter(step -> !step.equals(letIn)).toList());
    }

    private void addSeededRuns() {
        long ticks = Objects.requireNonNullElse(fixedTicks, USUAL_TICKS);
        for (SeededInputs.Rhythm rhythm : SeededInputs.Rhythm.values()) {
            runs.add(new PlannedRun(Script.EMPTY, new SeededInputs(rhythm, origin, ticks), ticks, Chooser.AUDIT));
        }
    }

    /** Returns the length of a run that has these inputs. It goes on for a while after the last, to show what that did. */
    private long lengthFor(List<Input.Timed> inputs, long fewestTicks) {
        if (fixedTicks != null) {
            return fixedTicks;
        }
        long lastInput = inputs.stream().mapToLong(Input.Timed::tick).max().orElseThrow();
        long needed = Math.max(fewestTicks, lastInput + TICKS_AFTER_LAST_INPUT - origin.tick());
        return Math.min(MOST_TICKS, Math.max(USUAL_TICKS, needed));
    }
}
