package timebox.audit.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.script.Step;

/** How to see a fault again: play the inputs from the origin, save at a tick, load in an order, and play on. */
public record Reproduction(Origin origin, List<Input.Timed> inputs, long saveTick, Ordering ordering) {
    /** Returns the steps of a script that plays this up to a tick. */
    public List<Step> steps(long endTick) {
        List<Step> steps = new ArrayList<>();
        if (origin.save() == null) {
            origin.options().forEach((name, value) -> steps.add(new Step.SetOption(name, value)));
            if (origin.seed() != 1) {
                steps.add(new Step.Seed(origin.seed()));
            }
        }
        addPlay(steps, origin.tick(), saveTick);
        Collections.addAll(steps, new Step.Save(), new Step.Load(ordering.order(), true));
        addPlay(steps, saveTick, endTick);
        return steps;
    }

    private void addPlay(List<Step> steps, long from, long to) {
        long tick = from;
        for (Input.Timed timed : inputs) {
            if (timed.tick() >= from && timed.tick() < to) {
                if (timed.tick() > tick) {
                    steps.add(new Step.Play((int) (timed.tick() - tick)));
                }
                tick = timed.tick();
                steps.add(new Step.Send(timed.input()));
            }
        }
        if (to > tick) {
            steps.add(new Step.Play((int) (to - tick)));
        }
    }
}
