package timebox.script;

import java.util.Comparator;
import java.util.List;
import timebox.engine.Input;
import timebox.engine.Run;

/**
 * Inputs that belong to fixed ticks. After a load that goes back in time, they are played again.
 *
 * @param inputs in the order of their ticks; the list must not change
 */
public record InputTrack(List<Input.Timed> inputs) implements InputSource {
    public static final InputTrack EMPTY = new InputTrack(List.of());

    /** Sorts inputs by their ticks. Those of one tick keep their order. */
    public static InputTrack sorted(List<Input.Timed> inputs) {
        return new InputTrack(inputs.stream()
                .sorted(Comparator.comparingLong(Input.Timed::tick))
                .toList());
    }

    @Override
    public List<Input> inputsFor(Run run) {
        return at(run.tick());
    }

    public List<Input> at(long tick) {
        int first = countBefore(tick);
        int end = countBefore(tick + 1);
        return first == end
                ? List.of()
                : inputs.subList(first, end).stream().map(Input.Timed::input).toList();
    }

    /** Returns the inputs of the ticks before this one. */
    public InputTrack before(long tick) {
        return new InputTrack(inputs.subList(0, countBefore(tick)));
    }

    private int countBefore(long tick) {
        int low = 0;
        int high = inputs.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (inputs.get(middle).tick() < tick) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
