package timebox.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import timebox.audit.Audit;
import timebox.audit.report.Finding;
import timebox.audit.report.Report;
import timebox.audit.report.Unproven;
import timebox.catalog.SceneEntry;
import timebox.catalog.Source;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.io.BadInputException;
import timebox.script.Script;
import timebox.timeline.Progress;
import timebox.timeline.Take;

@Command(name = "audit", description = "Checks that a scene's saves are complete, and names what they miss.")
final class AuditCommand implements Callable<Integer> {
    /** What {@code --json} prints. Scripts rely on these names. */
    private record Result(List<SceneResult> scenes) {}

    private record SceneResult(String scene, boolean passed, List<Finding.Brief> findings, List<Unproven> unproven) {}

    private record Job(String named, SceneEntry scene, Audit.Request request) {}

    @ParentCommand
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private Terminal.Owner main;

    @Parameters(
            arity = "1..*",
            paramLabel = "SOURCE",
            description =
                    "A scene id or a .java scene; or a save or a recording, to audit its scene from there; or a folder or ZIP of submissions.")
    private List<String> sources = new ArrayList<>();

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description = "How many ticks to play (default: 600, or as many as the inputs need).")
    private @Nullable Long ticks;

    @Mixin
    private SceneOptions options = new SceneOptions();

    @Mixin
    private GradingOptions grading = new GradingOptions();

    @Option(names = "--json", description = "Prints the result as one JSON object, and all else to standard error.")
    private boolean json;

    @Override
    public Integer call() {
        // What a scene prints comes hundreds of times over, and would bury the report.
        return Terminal.keepingOutputClean(() -> grading.wanted(main.terminal(), sources)
                ? grading.grade(main.terminal(), sources, ticks, options, json)
                : auditAll(sources.stream().map(this::job).toList()));
    }

    private int auditAll(List<Job> jobs) {
        List<SceneResult> results = new ArrayList<>();
        int code = Terminal.DONE;
        for (Job job : jobs) {

            try {

                // A class's files all have the same id.
                Report report = auditAndPrint(
                        job, jobs.size() > 1 && !job.named().equals(job.scene().id()));
                results.add(resultOf(report));
                code = Math.max(code, report.passed() ? Terminal.DONE : Terminal.FAULT_FOUND);
            } catch (BadInputException | SceneFailure e) {
                if (jobs.size() == 1) {
                    throw e;
                }
                main.terminal().err().println("ERROR " + job.named() + ": " + e.getMessage());
                results.add(new SceneResult(job.scene().id(), false, List.of(), List.of()));
                code = Terminal.BAD_INPUT;
            }
        }
        if (json) {
            main.terminal().printJson(new Result(results));
        }
        return code;
    }

    private Job job(String named) {
        Source source = main.terminal().open(named, Progress.NONE);
        Script script = options.script().orElse(Script.EMPTY);
        if (source instanceof Source.Saved saved) {
            options.refuseSetUp("a save");
            Origin origin = Origin.load(saved.document().save(), Ordering.USUAL);
            saved.document().loading(() -> Run.start(saved.entry()::create, origin)); // for a refusal with its line
            return new Job(named, saved.entry(), new Audit.Request(origin, ticks, options.presses(), script));
        }
        if (source instanceof Source.Recorded recorded) {
            options.refuseSetUp("a recording");
            Take take = recorded.recording().take();
            long length = Math.min(
                    Audit.MOST_TICKS,
                    Math.max(script.ticks(), take.lastTick() - take.origin().tick()));
            List<Input.Timed> inputs = Stream.concat(take.inputs().stream(), options.presses().stream())
                    .toList();
            return new Job(
                    named,
                    recorded.requireEntry(),
                    new Audit.Request(take.origin(), Objects.requireNonNullElse(ticks, length), inputs, script));
        }
        SceneEntry scene = ((Source.Scene) source).entry();
        Origin origin = options.origin(scene, script);
        return new Job(named, scene, new Audit.Request(origin, ticks, options.presses(), script));
    }

    /** Prints each finding as it is found, and the rest of the report at the end. */
    private Report auditAndPrint(Job job, boolean underItsName) {
        List<String> heading = new ArrayList<>(underItsName ? List.of(job.named() + ":") : List.of());
        Consumer<List<String>> print = lines -> {
            if (!json) {
                Stream.concat(heading.stream(), lines.stream())
                        .forEach(main.terminal().out()::println);
                main.terminal().out().flush();
                heading.clear();
            }
        };
        Report report = new Audit(job.scene())
                .run(
                        job.request(),
                        Progress.NONE,
                        finding -> print.accept(finding.lines(job.scene().id())));
        print.accept(
                report.passed()
                        ? report.lines()
                        : report.caveats().stream().map(caveat -> "  " + caveat).toList());
        if (json) {
            report.caveats().forEach(caveat -> main.terminal().err().println(report.scene() + ": " + caveat));
        }
        return report;
    }

    private static SceneResult resultOf(Report report) {
        return new SceneResult(
                report.scene(),
                report.passed(),
                report.findings().stream().map(Finding::brief).toList(),
                report.unproven());
    }
}
