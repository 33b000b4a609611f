package timebox.audit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.inspect.Heap;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.save.Save;
import timebox.save.SaveDocument;

/** The run that no load interrupts, and the saves taken from it. */
final class Original {
    private static final int FEWEST_SAVES = 6;

    /** A save, with all that is needed to judge a load of it. */
    record SavePoint(Original original, Save save, Sight sight, Heap heap) {
        long tick() {
            return save.tick();
        }
    }

    private final Bench bench;
    private final Origin origin;
    private final long endOfScript;
    private final List<Input.Timed> inputs = new ArrayList<>();
    private final List<Sight> sights = new ArrayList<>();
    private final SaveTicks saveTicks;
    private final Map<Long, List<Input>> inputsByTick;
    private final Map<Long, SavePoint> points = new TreeMap<>();
    private final Map<Long, String> banners = new HashMap<>(); // a tick after each save
    private final List<Class<?>> classes;
    private final Set<String> states = new LinkedHashSet<>();
    private final Set<String> reached = new HashSet<>();
    private List<Long> chosen = List.of();
    private final Set<String> buttons = new LinkedHashSet<>();
    private @Nullable Run atTheEnd;
    private long firstUnsavable = -1;
    private boolean anyOrder;

    /** Plays a script once, to see what happens in it. */
    Original(Bench bench, Origin origin, Script script, boolean pressesMustLand) {
        this.bench = bench;
        this.origin = origin;
        endOfScript = origin.tick() + script.ticks();
        saveTicks = new SaveTicks(origin.tick(), endOfScript);
        Run run = bench.startApart(origin);
        observe(run, false);
        for (long played = 0; played < script.ticks(); played++) {
            long tick = run.tick();
            List<Input> now = script.next(run);
            List<String> offered = run.inspection().buttons();
            now.forEach(input -> inputs.add(new Input.Timed(tick, input)));
            try {
                bench.step(run, now);
            } catch (SceneFailure e) {
                throw pressesMustLand ? e : withPresses(e);
            }
            if (pressesMustLand) {
                Inputs.requirePressed(now, run, offered);
            }
            observe(run, !now.isEmpty());
        }
        classes = bench.classes(run.probe());
        anyOrder = Heap.read(run.probe(), classes).hasUnordered();
        inputsByTick = Inputs.byTick(inputs);
    }

    /** Plays it again to take the saves, and returns the fault that got in the way of that, if any did. */
    Optional<Finding> takeSaves(int mostIfSmall, UnaryOperator<Save> damage) {
        chosen = saveTicks.choose(Math.max(FEWEST_SAVES, mostIfSmall / saveTicks.weight()));
        Run run = bench.start(origin, Probe.LoadInterceptor.NONE);
        Finding unsavable = null;
        while (true) {
            long tick = run.tick();
            Sight sight = Sight.of(run);
            if (!anyOrder && !differences(tick, sight).isEmpty()) {
                anyOrder = Heap.read(run.probe(), bench.classes(run.probe())).hasUnordered();
            }
            if (!differences(tick, sight).isEmpty()) {
                return Optional.of(Determinism.explain(bench, this, tick, sight));
            }
            if (points.containsKey(tick - 1)) {
                banners.put(tick, Sight.bannerOf(run));
            }
            if (chosen.contains(tick) || tick == firstUnsavable) {
                try {
                    Save save = SaveDocument.of("The save", damage.apply(run.save()))
                            .save();
                    Heap heap = Heap.read(run.probe(), bench.classes(run.probe()));
                    anyOrder |= heap.hasUnordered();
                    points.put(tick, new SavePoint(this, save, Sight.detailed(run), heap));
                } catch (SceneFailure | BadInputException e) {
                    unsavable = unsavable != null ? unsavable : unsavable(tick, e);
                }
            }
            if (tick == lastTick()) {
                atTheEnd = run;
                return Optional.ofNullable(unsavable);
            }
            bench.step(run, inputsAt(tick));
        }
    }

    /** Plays on past the end of the script, with no inputs, or until the scene fails. */
    void extend(long ticks) {
        try {
            for (long played = 0; atTheEnd != null && played < ticks; played++) {
                bench.step(atTheEnd, List.of());
                sights.add(Sight.of(atTheEnd).sharingDataWith(sights.get(sights.size() - 1)));
            }
        } catch (SceneFailure e) {
            atTheEnd = null; // Nobody asked for these ticks, so what happens in them is not held against the scene.
        }
    }

    Origin origin() {
        return origin;
    }

    long endOfScript() {
        return endOfScript;
    }

    /** Returns the last tick that has been played, which is past the end of the script once that is extended. */
    long lastTick() {
        return origin.tick() + sights.size() - 1;
    }

    List<Input.Timed> inputs() {
        return inputs;
    }

    List<Input> inputsAt(long tick) {
        return inputsByTick.getOrDefault(tick, List.of());
    }

    Sight sightAt(long tick) {
        return sights.get((int) (tick - origin.tick()));
    }

    /** Returns how another run differs from this one at a tick. */
    Set<Sight.Aspect> differences(long tick, Sight other) {
        return sightAt(tick).differences(other, anyOrder);
    }

    /** Returns whether the scene has hashed containers, so that the order of what it saves may be an accident. */
    boolean savesInAnyOrder() {
        return anyOrder;
    }

    /** Returns the banner at a tick that comes right after a save. */
    Optional<String> bannerAt(long tick) {
        return Optional.ofNullable(banners.get(tick));
    }

    /** Returns the scene's own classes, as far as this run has loaded them. */
    List<Class<?>> classes() {
        return classes;
    }

    int weight() {
        return saveTicks.weight();
    }

    /** Returns the saves, the most promising first. */
    List<SavePoint> points() {
        return chosen.stream().map(points::get).filter(Objects::nonNull).toList();
    }

    List<SavePoint> pointsAfter(long tick) {
        return points.values().stream().filter(point -> point.tick() > tick).toList();
    }

    /** Plays this run again, up to a tick. */
    Run replayTo(long tick) {
        Run run = bench.start(origin, Probe.LoadInterceptor.NONE);
        while (run.tick() < tick) {
            bench.step(run, inputsAt(run.tick()));
        }
        return run;
    }

    /** Returns the sight at a tick with each body in it, if the audit can still afford that. */
    Sight detailedAt(long tick) {
        SavePoint point = points.get(tick);
        if (point != null) {
            return point.sight();
        }
        return tick - origin.tick() <= bench.ticksLeft() ? Sight.detailed(replayTo(tick)) : sightAt(tick);
    }

    Finding.Steps steps(long saveTick, Ordering ordering) {
        return new Finding.Steps(origin, List.copyOf(inputs), saveTick, ordering);
    }

    /** Returns the states that none of these runs was ever in. */
    static List<String> unreached(List<Original> runs) {
        return runs.stream()
                .flatMap(run -> run.states.stream())
                .distinct()
                .filter(state -> runs.stream().noneMatch(run -> run.reached.contains(state)))
                .toList();
    }

    /** Returns the labels of the buttons that none of these runs pressed. */
    static List<String> unpressed(List<Original> runs) {
        Set<Input> played = runs.stream()
                .flatMap(run -> run.inputs.stream())
                .map(Input.Timed::input)
                .collect(Collectors.toSet());
        return runs.stream()
                .flatMap(run -> run.buttons.stream())
                .distinct()
                .filter(label -> !played.contains(new Input.Press(label)))
                .toList();
    }

    /** The user did not choose the presses, so has to be told them to see the failure again. */
    private SceneFailure withPresses(SceneFailure failure) {
        List<String> presses = inputs.stream()
                .flatMap(timed -> timed.input() instanceof Input.Press press
                        ? Stream.of(Names.quote(timed.tick() + ":" + press.label()))
                        : Stream.empty())
                .toList();
        return presses.isEmpty()
                ? failure
                : new SceneFailure(
                        failure.getMessage() + System.lineSeparator() + "The audit had pressed " + Names.list(presses)
                                + ".",
                        failure);
    }

    private void observe(Run run, boolean hadInputs) {
        if (sights.isEmpty()
                || !run.inspection().equals(sights.get(sights.size() - 1).inspection())) {
            buttons.addAll(run.inspection().buttons());
            for (Inspection.Machine machine : run.inspection().machines()) {
                machine.states().forEach(state -> states.add(machine.name() + "." + state));
                reached.add(machine.name() + "." + machine.current());
            }
        }
        for (Entry entry : run.journal()) {
            if (entry.event() instanceof Event.StateEntered entered) {
                reached.add(entered.machine() + "." + entered.state());
            }
        }
        if (firstUnsavable < 0 && !run.canBeSaved()) {
            firstUnsavable = run.tick();
        }
        Sight sight = Sight.of(run);
        sights.add(sights.isEmpty() ? sight : sight.sharingDataWith(sights.get(sights.size() - 1)));
        saveTicks.watch(run, hadInputs, bench);
    }

    private Finding unsavable(long tick, RuntimeException e) {
        return new Finding(
                Finding.Kind.UNEXPLAINED,
                null,
                tick,
                "the scene cannot be saved",
                Objects.toString(e.getMessage(), "").replaceFirst("\\.?$", "."),
                "serializeState() may be called at any tick, so it has to work at every one.",
                null,
                List.of(),
                steps(tick, Ordering.USUAL));
    }
}
