package timebox.lab;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import timebox.frame.Inspection;
import timebox.timeline.Recording;

/** A line to plot: a value at each of some ticks. A value that is NaN marks a gap. */
public final class Series {
    private final String name;
    private final double[] ticks;
    private final double[] values;

    private Series(String name, double[] ticks, double[] values) {
        this.name = name;
        this.ticks = ticks;
        this.values = values;
    }

    /** Takes over one value for each tick from the first on. */
    static Series of(String name, long firstTick, double[] values) {
        double[] ticks = new double[values.length];
        Arrays.setAll(ticks, i -> (double) (firstTick + i));
        return new Series(name, ticks, values);
    }

    /** Returns each value that a recording watches, in the order in which they first appear, with a point a frame. */
    public static List<Series> watched(Recording recording) {
        int frames = Math.toIntExact(recording.lastTick() - recording.firstTick() + 1);
        Map<String, double[]> byName = new LinkedHashMap<>();
        int[] frame = {0};
        recording.watches().forEachOrdered(watches -> {
            for (Inspection.Watched watched : watches) {
                double[] values = byName.computeIfAbsent(watched.name(), unused -> gaps(frames));
                values[frame[0]] = Double.isFinite(watched.value()) ? watched.value() : Double.NaN;
            }
            frame[0]++;
        });
        return byName.entrySet().stream()
                .map(entry -> of(entry.getKey(), recording.firstTick(), entry.getValue()))
                .toList();
    }

    public String name() {
        return name;
    }

    public double[] ticks() {
        return ticks.clone();
    }

    public double[] values() {
        return values.clone();
    }

    /** Returns the largest value, or NaN if there are only gaps. */
    public double max() {
        return Arrays.stream(values).filter(value -> !Double.isNaN(value)).max().orElse(Double.NaN);
    }

    /**
     * Returns at most this many points, 4 or more: both ends, and the lowest and highest of each stretch, so no spike
     * is lost.
     */
    public Series thinned(int most) {
        if (most < 4) {
            throw new IllegalArgumentException("A thinned series has at least 4 points, not " + most + ".");
        }
        if (values.length <= most) {
            return this;
        }
        BitSet kept = new BitSet();
        kept.set(0);
        kept.set(values.length - 1);
        long stretches = (most - 2L) / 2;
        for (long stretch = 0; stretch < stretches; stretch++) {
            int from = (int) (values.length * stretch / stretches);
            int lowest = from;
            int highest = from;
            for (int i = from; i < values.length * (stretch + 1) / stretches; i++) {
                lowest = values[i] < values[lowest] || Double.isNaN(values[lowest]) ? i : lowest;
                highest = values[i] > values[highest] || Double.isNaN(values[highest]) ? i : highest;
            }
            kept.set(lowest);
            kept.set(highest);
        }
        return new Series(
                name,
                kept.stream().mapToDouble(i -> ticks[i]).toArray(),
                kept.stream().mapToDouble(i -> values[i]).toArray());
    }

    private static double[] gaps(int length) {
        double[] values = new double[length];
        Arrays.fill(values, Double.NaN);
        return values;
    }
}
