package timebox.bench;

import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/** Has JMH report an operation's time as {@link Meter} takes it, beside its own by the clock. */
public final class ProcessorTime implements InternalProfiler {
    static final String LABEL = "processor";

    private double before;

    @Override
    public String getDescription() {
        return "Processor time and garbage collection per operation";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        before = now();
    }

    @Override
    public List<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        return List.of(new ScalarResult(
                LABEL, (now() - before) / result.getMetadata().getAllOps(), "ms/op", AggregationPolicy.AVG));
    }

    private static double now() {
        return Meter.sum(Meter.threadMillis("jmh-worker")) + Meter.collectionMillis();
    }
}
