package timebox.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import timebox.api.LoadOrder;
import timebox.engine.stage.SavedRandom;
import timebox.save.Save;

/**
 * The order of a load's steps.
 *
 * @param shuffle picks one of the shuffled orders. With n steps, up to 20, the values 0 to n! - 1 give each order once
 */
public record Ordering(LoadOrder order, long shuffle) {
    public static final Ordering USUAL = new Ordering(LoadOrder.HOLDERS_FIRST, 0);

    private static final int MOST_COUNTABLE = 20; // 21! does not fit in a long.

    /** Returns the named order for a save. A shuffled one follows from the save's seed and tick. */
    public static Ordering of(LoadOrder order, Save save) {
        return new Ordering(
                order, order == LoadOrder.SHUFFLED ? new SavedRandom(save.seed() * 31 + save.tick()).nextLong() : 0);
    }

    boolean withholdsPickups() {
        return order == LoadOrder.LATE || order == LoadOrder.NEVER;
    }

    <T> List<T> arrange(List<T> restoreSteps, List<T> startSteps) {
        boolean startsFirst = order == LoadOrder.PICKUPS_FIRST;
        List<T> steps = new ArrayList<>(startsFirst ? startSteps : restoreSteps);
        steps.addAll(startsFirst ? restoreSteps : startSteps);
        if (order == LoadOrder.SHUFFLED) {
            RandomGenerator random = new SavedRandom(shuffle);
            long digits = shuffle;
            for (int left = steps.size(); left > 1; left--) {
                int chosen = steps.size() > MOST_COUNTABLE
                        ? random.nextInt(left)
                        : (int) Long.remainderUnsigned(digits, left);
                digits = Long.divideUnsigned(digits, left);
                Collections.swap(steps, chosen, left - 1);
            }
        }
        return steps;
    }
}
