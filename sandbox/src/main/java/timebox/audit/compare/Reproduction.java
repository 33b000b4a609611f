package timebox.audit.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import timebox.api.Key;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.script.Step;

/** How to see a fault again: play the inputs from the origin, save at a tick, go through the prelude, load in an order, and play on. */
public record Reproduction(Origin origin, List<Input.Timed> inputs, long saveTick, Ordering ordering, Prelude prelude) {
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
        steps.add(new Step.Save());
        if (prelude instanceof Prelude.PlayedOn played && played.until() > saveTick) {
            addPlay(steps, saveTick, played.until());
            addKeysAsAtSave(steps, played.until());
        } else if (prelude instanceof Prelude.LoadedOnce) {
            steps.add(new Step.Load(ordering.order(), true));
        } else if (prelude instanceof Prelude.SavedAgain) {
            Collections.addAll(steps, new Step.Load(ordering.order(), true), new Step.Save());
        }
        steps.add(new Step.Load(ordering.order(), !prelude.keepsStatics()));
        addPlay(steps, saveTick, endTick);
        return steps;
    }

    /** A script's keys stay as they are across a load, so they are first put back as they were at the save. */
    private void addKeysAsAtSave(List<Step> steps, long now) {
        int before = steps.size();
        for (Key key : Key.values()) {
            if (isDown(key, now) != isDown(key, saveTick)) {
                steps.add(new Step.Send(new Input.MoveKey(key, isDown(key, saveTick))));
            }
        }
        if (steps.size() > before) {
            steps.add(new Step.Play(1));
        }
    }

    private boolean isDown(Key key, long tick) {
        boolean down = false;
        for (Input.Timed timed : inputs) {
            if (timed.tick() < tick && timed.input() instanceof Input.MoveKey move && move.key() == key) {
                down = move.down();
            }
        }
        return down;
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
