package timebox.timeline;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import timebox.engine.Checksum;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.script.InputTrack;

/** What is needed to play a run again: its origin, its inputs, and a checksum of each tick to check the replay. */
public final class Take {
    private final Origin origin;
    private final InputTrack track;
    private final long[] checksums;
    private final int ticks;

    /** The first {@code ticks} checksums, from the origin's tick on, must not change afterwards. */
    public Take(Origin origin, List<Input.Timed> inputs, long[] checksums, int ticks) {
        this.origin = origin;
        track = new InputTrack(inputs);
        this.checksums = checksums;
        this.ticks = ticks;
    }

    public Origin origin() {
        return origin;
    }

    /** Returns the inputs in the order in which they took effect. */
    public List<Input.Timed> inputs() {
        return track.inputs();
    }

    public InputTrack track() {
        return track;
    }

    public long lastTick() {
        return origin.tick() + ticks - 1;
    }

    public List<Input> inputsAt(long tick) {
        return track.at(tick);
    }

    /** Returns the checksum before a tick's inputs. There is one from the origin's tick to the last. */
    public Checksum checksumAt(long tick) {
        return Checksum.unpack(checksums[(int) Objects.checkIndex(tick - origin.tick(), ticks)]);
    }

    /** Returns whether a replay has the checksum that this take had at the replay's tick. */
    public boolean agreesWith(Run replay) {
        return replay.checksum().equals(checksumAt(replay.tick()));
    }

    /** Returns the part of this take that leads up to a tick. */
    public Take until(long tick) {
        return new Take(origin, track.before(tick).inputs(), checksums, (int) (tick - origin.tick() + 1));
    }

    public long[] checksums() {
        return Arrays.copyOf(checksums, ticks);
    }

    /** Returns the checksums of the ticks after this one. */
    public long[] checksumsAfter(long tick) {
        return Arrays.copyOfRange(checksums, (int) Math.max(0, tick + 1 - origin.tick()), ticks);
    }

    /** Returns about what it takes in memory. */
    public long bytes() {
        return 8L * ticks + 64L * inputs().size();
    }
}
