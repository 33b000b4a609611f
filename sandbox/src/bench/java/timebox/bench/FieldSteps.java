package timebox.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import timebox.catalog.SceneEntry;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.inspect.history.FieldFrame;
import timebox.inspect.history.FieldHistory;
import timebox.inspect.history.Leg;
import timebox.session.FieldsView;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.TakePlayer;
import timebox.ui.fields.FieldLines;

/** Measures a step back with the Fields panel open: the recorded frame, its fields, and the panel's lines. */
final class FieldSteps {
    private static final int BODIES = 1000;
    private static final List<Integer> RESTS = List.of(Recordings.MINUTE, Recordings.MINUTE / 3);
    private static final int STEPS = 150; // from each rest, which is further back than it has read

    private FieldSteps() {}

    static void measure(Table table) {
        SceneEntry scene = SceneEntry.of(Workload.Thousand.class);
        TakePlayer player = TakePlayer.start(scene::create, Origin.fresh(scene.id(), Map.of(), 1));
        player.record();
        IntStream.range(0, Recordings.MINUTE).forEach(tick -> player.step());
        Recording recording = player.stop();
        Run peer = player.peek(Recordings.MINUTE / 2, Progress.NONE);

        FieldLines lines = new FieldLines();
        double[] steps = new double[RESTS.size() * STEPS];
        double[] ticks = new double[steps.length];
        int sample = 0;
        for (long rest : RESTS) {
            FieldHistory history = new FieldHistory(List.of(new Leg(scene, recording.take(), true)));
            double resting = Meter.millis(() -> history.at(rest, Progress.NONE));
            System.out.printf(Locale.ROOT, "Fields: coming to rest at frame %d takes %.0f ms%n", rest, resting);
            for (int back = 1; back <= STEPS; back++) {
                long tick = rest - back;
                steps[sample] = Meter.millis(() -> {
                    recording.frame(tick);
                    FieldFrame frame = history.at(tick, Progress.NONE);
                    lines.of(new FieldsView(frame.table(), frame.before(), null, null, frame));
                });
                ticks[sample++] = Meter.millis(() -> peer.step(List.of()));
            }
        }
        table.add(
                Table.Row.FIELDS_BACK,
                BODIES,
                Meter.percentile95(steps),
                Arrays.stream(ticks).average().orElseThrow());
    }
}
