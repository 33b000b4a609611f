package timebox.audit.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.api.Exempt;
import timebox.api.internal.DemoScript;
import timebox.audit.search.PlannedRun.Chooser;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.engine.SceneInfo;
import timebox.script.InputTrack;
import timebox.script.Script;
import timebox.script.Step;

/** Decides which runs an audit begins with: the user's inputs, or else both the scene's demos and seeded presses. */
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
     * @param exemption that of the scene's class, if it has one and exemptions count
     */
    public static InputPlan of(
            SceneInfo scene,
            Origin origin,
            @Nullable Long ticks,
            List<Input.Timed> inputs,
            Script script,
            @Nullable Exempt exemption) {
        InputPlan plan = new InputPlan(origin, ticks);
        plan.addUsersRuns(InputTrack.sorted(inputs), script);
        if (plan.runs.isEmpty()) {
            if (origin.save() == null) {
                plan.addDemoRuns(scene, exemption);
            }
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

    /** Returns whether the audit chooses inputs of its own. It does not if the user has given some. */
    boolean choosesInputs() {
        return runs.get(0).chosenBy() != Chooser.USER;
    }

    /** Returns how long a run may be that could use so many ticks. The user may have set a length. */
    long limitTicks(long wanted) {
        return fixedTicks == null ? wanted : Math.min(wanted, fixedTicks);
    }

    /** Returns the runs in groups, each of which is checked before the next is played. */
    List<List<PlannedRun>> batches() {
        return List.copyOf(runs.stream()
                .collect(Collectors.groupingBy(PlannedRun::chosenBy, TreeMap::new, Collectors.toList()))
                .values());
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
        runs.add(new PlannedRun(origin, branch, inputs, ticks, Chooser.USER));
        all.stream()
                .filter(input -> input.tick() < first || input.tick() >= first + ticks)
                .findFirst()
                .map(input -> new Caveat.InputNotPlayed(input.tick(), first, first + ticks))
                .filter(caveat -> !caveats.contains(caveat))
                .ifPresent(caveats::add);
    }

    private void addDemoRuns(SceneInfo scene, @Nullable Exempt exemption) {
        Set<PlannedRun> demos = new LinkedHashSet<>();
        for (DemoScript demo : scene.demos()) {
            Map<String, String> options = new HashMap<>(demo.options());
            if (exemption != null && exemption.demo().equals(demo.name())) {
                options.clear();
                caveats.add(new Caveat.DemoExempted(demo.name(), exemption.value()));
            }
            options.putAll(origin.options()); // The user's options come before a demo's.
            Origin start = Origin.fresh(origin.scene(), options, origin.seed());
            List<Script> branches = withoutLettingIn(Script.of(demo)).branches();
            for (Script branch : branches.isEmpty() && !start.equals(origin) ? List.of(Script.EMPTY) : branches) {
                List<Input.Timed> inputs = branch.inputsFrom(0);
                demos.add(new PlannedRun(
                        start, Script.EMPTY, new InputTrack(inputs), lengthFor(inputs, 0), Chooser.DEMO));
            }
        }
        if (demos.size() > MOST_RUNS) {
            caveats.add(new Caveat.DemosNotPlayed(demos.size(), MOST_RUNS));
        }
        demos.stream().limit(MOST_RUNS).forEach(runs::add);
    }

    /** Drops the steps that let withheld pickups in. The audit withholds none, so they would only add a run. */
    private static Script withoutLettingIn(Script demo) {
        Step letIn = new Step.Send(new Input.LetIn());
        return Script.of(
                demo.steps(Step.class).filter(step -> !step.equals(letIn)).toList());
    }

    private void addSeededRuns() {
        long ticks = Objects.requireNonNullElse(fixedTicks, USUAL_TICKS);
        Chooser chooser = runs.isEmpty() ? Chooser.AUDIT : Chooser.AUDIT_BESIDE_DEMOS;
        List<Origin> others = runs.stream()
                .map(PlannedRun::origin)
                .filter(other -> !other.equals(origin))
                .distinct()
                .toList();
        BiConsumer<Origin, SeededInputs.Rhythm> add = (start, rhythm) ->
                runs.add(new PlannedRun(start, Script.EMPTY, new SeededInputs(rhythm, start, ticks), ticks, chooser));
        for (SeededInputs.Rhythm rhythm : SeededInputs.Rhythm.values()) {
            add.accept(origin, rhythm);
        }
        others.forEach(other -> add.accept(other, SeededInputs.Rhythm.BUSY));
    }

    /** Returns the length of a run that has these inputs. It goes on for a while after the last, to show what that did. */
    private long lengthFor(List<Input.Timed> inputs, long fewestTicks) {
        if (fixedTicks != null) {
            return fixedTicks;
        }
        long lastInput = inputs.stream().mapToLong(Input.Timed::tick).max().orElse(0);
        long needed = Math.max(fewestTicks, lastInput + TICKS_AFTER_LAST_INPUT - origin.tick());
        return Math.min(MOST_TICKS, Math.max(USUAL_TICKS, needed));
    }
}
