package timebox.timeline;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import timebox.engine.Checksum;
import timebox.engine.Input;
import timebox.engine.Origin;

/** A take that is still growing. It only ever appends, so a snapshot can share its arrays. */
final class TakeLog {
    private final Origin origin;
    private Input.Timed[] inputs;
    private long[] checksums;
    private int inputCount;
    private int ticks;

    TakeLog(Origin origin, Checksum first) {
        this(new Take(origin, List.of(), new long[] {first.pack()}, 1));
    }

    TakeLog(Take start) {
        origin = start.origin();
        inputs = start.inputs().toArray(Input.Timed[]::new);
        checksums = start.checksums();
        inputCount = inputs.length;
        ticks = checksums.length;
    }

    /** Adds a tick that has been played: its inputs, and the checksum after it. */
    void add(List<Input> played, Checksum after) {
        for (Input input : played) {
            if (inputCount == inputs.length) {
                inputs = Arrays.copyOf(inputs, 2 * inputCount + 16);
            }
            inputs[inputCount++] = new Input.Timed(origin.tick() + ticks - 1, input);
        }
        if (ticks == checksums.length) {
            checksums = Arrays.copyOf(checksums, ticks + ticks / 2 + 64);
        }
        checksums[ticks++] = after.pack();
    }

    Take snapshot() {
        return new Take(
                origin, Collections.unmodifiableList(Arrays.asList(inputs).subList(0, inputCount)), checksums, ticks);
    }
}
