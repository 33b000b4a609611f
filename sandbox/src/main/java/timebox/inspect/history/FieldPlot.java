package timebox.inspect.history;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import timebox.engine.Probe;
import timebox.inspect.FieldChange;
import timebox.inspect.FieldChoice;
import timebox.inspect.SceneObjects;
import timebox.timeline.Progress;
import timebox.timeline.Take;

/** Reads one number at every frame. */
public final class FieldPlot {
    /** The number in one leg, from a frame on. It is NaN at a frame where the path leads to none. */
    public static final class Curve {
        private final long firstTick;
        private final double[] values;

        private Curve(long firstTick, double[] values) {
            this.firstTick = firstTick;
            this.values = values;
        }

        public long firstTick() {
            return firstTick;
        }

        public long lastTick() {
            return firstTick + values.length - 1;
        }

        public double at(long tick) {
            return tick < firstTick || tick - firstTick >= values.length
                    ? Double.NaN
                    : values[(int) (tick - firstTick)];
        }
    }

    private final TracedReplay replay;
    private final List<Curve> finished = new ArrayList<>();
    private double[] values = new double[64];
    private int count;
    private long firstTick;

    public FieldPlot(List<Leg> legs, FieldChoice.One choice) {
        replay = new TracedReplay(legs, new TracedReplay.Observer() {
            private SceneObjects objects = SceneObjects.NONE;

            @Override
            public void begin(int leg, long tick, FieldChange.When when) {
                if (when != FieldChange.When.PLAY) {
                    if (leg > 0) {
                        finished.add(curve());
                    }
                    firstTick = tick;
                    count = 0;
                }
            }

            @Override
            public void runMade(SceneObjects made, Probe probe) {
                objects = made;
            }

            @Override
            public void end() {
                values = count == values.length ? Arrays.copyOf(values, 2 * count) : values;
                values[count++] = objects.number(choice).orElse(Double.NaN);
            }
        });
    }

    /** See {@link TracedReplay#extend}. */
    public void extend(Take longer) {
        replay.extend(longer);
    }

    /** Returns a curve for each leg. */
    public List<Curve> read(Progress progress) {
        replay.playToEnd(progress);
        return Stream.concat(finished.stream(), Stream.of(curve())).toList();
    }

    private Curve curve() {
        return new Curve(firstTick, Arrays.copyOf(values, count));
    }
}
