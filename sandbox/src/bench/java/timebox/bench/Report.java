package timebox.bench;

import java.util.Collection;
import java.util.List;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the parts that its argument names, with commas between them, and prints the table. */
public final class Report {
    /** How long the pile takes to come down, before which nothing is timed. */
    static final int LANDING_TICKS = 240;

    private final Table table = new Table();

    private Report() {}

    public static void main(String[] args) throws Exception {
        System.out.println("Java " + Runtime.version() + ", " + System.getProperty("os.name") + ", "
                + Runtime.getRuntime().availableProcessors() + " processors");
        Report report = new Report();
        for (String part : args[0].split(",", -1)) {
            report.run(part);
        }
        report.table.print();
    }

    private void run(String part) throws Exception {
        switch (part) {
            case "tick" -> {
                Ticks.measure(
                        Workload.pile(200), 200, 1200, new Table()); // Warms up the code that runs only once a chunk.
                Ticks.measure(Workload.pile(200), 200, 1800, table);
                Ticks.measure(Workload.pile(1000), 1000, 720, table);
                Ticks.measure(Workload.drum(1000), 1000, 720, table);
                Ticks.measure(Workload.pile(5000), 5000, 120, table);
            }
            case "recording" -> {
                new Recordings(Workload.pile(200), 200, table).measure(Recordings.MINUTE, 60);
                new Recordings(Workload.pile(1000), 1000, table).measure(Recordings.MINUTE, 60);
                System.out.println("5000 bodies: the recording is of 12 seconds, not of a minute");
                new Recordings(Workload.pile(5000), 5000, table).measure(Recordings.MINUTE / 5, 20);
            }
            case "bytes" -> {
                new Recordings(Workload.pile(1000), 1000, table).measureBytes(Recordings.MINUTE);
                new Recordings(Workload.drum(1000), 1000, table).measureBytes(Recordings.MINUTE);
            }
            case "keeping" -> {
                Keeping.measure(Workload.pile(200), 200, Recordings.MINUTE, new Table()); // Warms up.
                Keeping.measure(Workload.pile(200), 200, Recordings.MINUTE, table);
                Keeping.measure(Workload.pile(1000), 1000, Recordings.MINUTE / 4, table);
            }
            case "growth" -> Growth.measure(table);
            case "long" ->
                List.of(200, 1000)
                        .forEach(bodies -> new Recordings(Workload.pile(bodies), bodies, table).measureTenMinutes());
            case "fields" -> FieldSteps.measure(table);
            case "paint" -> paint();
            case "save" -> Saves.measure(table);
            case "release" -> Release.measure(table);
            case "window" -> Launches.measure(table);
            case "audit" -> AuditTime.measure(table);
            case "leaks" -> Endurance.dropRuns();
            case "hour" -> Endurance.recordAnHour();
            default ->
                throw new IllegalArgumentException(
                        "The parts are tick, recording, bytes, keeping, growth, long, fields, paint, save, release, window, audit, leaks and hour, not "
                                + part + ".");
        }
    }

    private void paint() throws RunnerException {
        Collection<RunResult> results = jmh(PaintingBenchmark.class);
        for (int bodies : new int[] {200, 1000, 5000}) {
            table.add(
                    Table.Row.PAINT,
                    bodies,
                    score(results, "timebox", bodies),
                    score(results, "fillAndOutline", bodies));
        }
    }

    private static Collection<RunResult> jmh(Class<?> benchmarks) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(benchmarks.getName())
                        .forks(1)
                        .warmupIterations(3)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(3)
                        .measurementTime(TimeValue.seconds(1))
                        .addProfiler(ProcessorTime.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run();
    }

    private static double score(Collection<RunResult> results, String method, int bodies) {
        return results.stream()
                .filter(result -> result.getParams().getBenchmark().endsWith("." + method)
                        && result.getParams().getParam("bodies").equals(Integer.toString(bodies)))
                .findFirst()
                .orElseThrow()
                .getSecondaryResults()
                .get(ProcessorTime.LABEL)
                .getScore();
    }
}
