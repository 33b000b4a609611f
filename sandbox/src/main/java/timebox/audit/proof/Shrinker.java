package timebox.audit.proof;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.ReferenceRun;
import timebox.audit.compare.SavePoint;
import timebox.engine.Input;
import timebox.script.InputSource;
import timebox.script.InputTrack;

/** Drops the inputs that a fault does not need, so that its script is short. It tries ever smaller runs of them. */
final class Shrinker {
    /** Each fault may use half of what the earlier ones have left. */
    private static final int WORK_IN_ALL = 70_000;

    /** It does not begin if trying each input once would cost so many times what is allowed. */
    private static final int HOPELESS = 6;

    private static final int MOST_TRIES = 80;

    private final BudgetedRunner runner;
    private long spent;

    Shrinker(BudgetedRunner runner) {
        this.runner = runner;
    }

    /** Returns a load with fewer inputs that goes wrong in the same way, or else this one. */
    FailedLoad shrink(FailedLoad load) {
        return shrink(
                        load.point,
                        load.lastTickNeeded(),
                        point -> FailedLoad.of(runner, load.attempt.recipe().with(point), load.tick())
                                .filter(other -> outlineOf(other).equals(outlineOf(load))))
                .orElse(load);
    }

    private static List<Object> outlineOf(FailedLoad load) {
        return List.of(
                load.tick(),
                load.divergence.getClass(),
                load.divergence.aspects(),
                load.point.state().savedStates(),
                load.point.state().pickups(),
                load.point.save().participants().keySet());
    }

    /**
     * Returns what the fewest inputs show. The save stays at its tick.
     *
     * @param until the tick by which the fault shows
     * @param shows returns the fault as it shows with another run's save, or nothing if it does not
     */
    <T> Optional<T> shrink(SavePoint point, long until, Function<SavePoint, Optional<T>> shows) {
        ReferenceRun reference = point.reference();
        long end = Math.min(reference.lastTick(), until + 1);
        return shrink(
                reference,
                until,
                2 * until - point.tick() - reference.origin().tick(),
                inputs -> ReferenceRun.withOneSave(runner, reference.origin(), inputs, point.tick(), end)
                        .flatMap(shows));
    }

    /**
     * Returns what the fewest of a run's inputs before a tick show.
     *
     * @param cost how many ticks one try plays
     */
    <T> Optional<T> shrink(ReferenceRun reference, long until, long cost, Function<InputSource, Optional<T>> shows) {
        long start = runner.ticks();
        long allowed = Math.min(runner.ticksLeftToProve() / 4, (runner.ticksFor(WORK_IN_ALL) - spent) / 2);

        List<List<Input.Timed>> kept =
                gesturesOf(reference.inputs().before(until).inputs());
        Optional<T> best = Optional.empty();
        if (kept.size() * cost > HOPELESS * allowed) {
            return best;
        }
        int tries = 0;
        for (int size = kept.size(); size > 0; size = size == 1 ? 0 : Math.min(kept.size(), (size + 1) / 2)) {
            for (int end = kept.size();
                    end > 0 && tries < MOST_TRIES && runner.ticks() - start + cost <= allowed;
                    end -= size) {
                tries++;
                List<List<Input.Timed>> fewer = new ArrayList<>(kept);
                fewer.subList(Math.max(0, end - size), end).clear();
                Optional<T> shown = shows.apply(trackOf(fewer, reference));
                if (shown.isPresent()) {
                    kept = fewer;
                    best = shown;
                }
            }
        }
        spent += runner.ticks() - start;
        return best;
    }

    /** Groups the inputs that make sense only together, such as a key's press and its release. */
    private static List<List<Input.Timed>> gesturesOf(List<Input.Timed> inputs) {
        List<List<Input.Timed>> gestures = new ArrayList<>();
        Map<Object, List<Input.Timed>> open = new HashMap<>();
        for (Input.Timed timed : inputs) {
            Input input = timed.input();
            Object control = input instanceof Input.MoveKey key ? key.key() : input.getClass();
            List<Input.Timed> gesture = open.remove(control);
            if (gesture == null) {
                gesture = new ArrayList<>();
                gestures.add(gesture);
            }
            gesture.add(timed);
            if ((input instanceof Input.MoveKey key && key.down())
                    || (input instanceof Input.PressPointer press && press.down())) {
                open.put(control, gesture);
            }
        }
        return gestures;
    }

    /** Returns the inputs of some gestures in their first order, without a press of a button that is not there. */
    private static InputSource trackOf(List<List<Input.Timed>> gestures, ReferenceRun reference) {
        Set<Input.Timed> chosen = Collections.newSetFromMap(new IdentityHashMap<>());
        gestures.forEach(chosen::addAll);
        InputTrack track = new InputTrack(
                reference.inputs().inputs().stream().filter(chosen::contains).toList());
        return run -> track.at(run.tick()).stream()
                .filter(input -> !(input instanceof Input.Press press)
                        || run.inspection().buttons().contains(press.label()))
                .toList();
    }
}
