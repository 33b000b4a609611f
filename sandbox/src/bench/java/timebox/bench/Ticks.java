package timebox.bench;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.World;
import timebox.timeline.TakePlayer;

/**
 * Times a tick beside the other engines' steps. A pile changes as it runs, so JMH's repeats would not be alike; here
 * the engines take turns through the same seconds of it.
 */
final class Ticks {
    private static final int TURN = 10; // ticks
    static final String PACKER = "timebox-packer";

    private Ticks() {}

    static void measure(Workload workload, int bodies, int ticks, Table table) throws IOException {
        TakePlayer player = workload.inTimebox();
        player.record();
        Keeping keeping = new Keeping(player);
        World stock = workload.inJBox2d();
        var dyn4j = workload.inDyn4j();
        List<Runnable> engines = List.of(keeping::step, () -> Workload.step(stock), () -> dyn4j.step(1));
        takeTurns(engines, Report.LANDING_TICKS, new HashMap<>());
        player.recording().orElseThrow().sizes();

        Map<Thread, Double> packers = Meter.threadMillis(PACKER);
        double packedBefore = Meter.sum(packers);
        double[] millis = takeTurns(engines, ticks, packers);
        millis[0] += Meter.millis(() -> player.stop().sizes());
        packers.putAll(Meter.threadMillis(PACKER));
        double packing = Meter.sum(packers) - packedBefore;
        keeping.close();

        table.add(Table.Row.TICK, workload.id(), bodies, (millis[0] + packing) / ticks, millis[1] / ticks);
        table.add(Table.Row.TICK_DYN4J, workload.id(), bodies, (millis[0] + packing) / ticks, millis[2] / ticks);
        System.out.printf(
                Locale.ROOT,
                "%s, %d bodies: packing is %.0f%% of a tick; awake at the end: %d in stock JBox2D, %d in dyn4j%n",
                workload.id(),
                bodies,
                100 * packing / (millis[0] + packing),
                Stream.iterate(stock.getBodyList(), Objects::nonNull, Body::getNext)
                        .filter(body -> body.getType() == BodyType.DYNAMIC && body.isAwake())
                        .count(),
                dyn4j.getBodies().stream()
                        .filter(body -> !body.getMass().isInfinite() && !body.isAtRest())
                        .count());
    }

    /** The packer ends when it is idle and takes its count along, so that is read after every turn. */
    private static double[] takeTurns(List<Runnable> engines, int ticks, Map<Thread, Double> packers) {
        double[] millis = new double[engines.size()];
        for (int done = 0; done < ticks; done += TURN) {
            for (int i = 0; i < millis.length; i++) {
                Runnable step = engines.get(i);
                millis[i] += Meter.millis(() -> IntStream.range(0, TURN).forEach(tick -> step.run()));
                Meter.threadMillis(PACKER).forEach((thread, time) -> packers.merge(thread, time, Math::max));
            }
        }
        return millis;
    }
}
