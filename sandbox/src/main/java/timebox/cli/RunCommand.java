package timebox.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.frame.Overlay;
import timebox.io.BadInputException;
import timebox.timeline.Progress;

@Command(name = "run", description = "Runs a scene, a save or a recording with no display.")
final class RunCommand implements Callable<Integer>, Playback.Listener {
    /** What {@code --json} prints. Scripts rely on these names. */
    private record Result(
            String scene,
            long tick,
            String hash,
            int bodies,
            Map<String, String> machines,
            List<Pending> pending,
            Map<String, Integer> effects,
            @Nullable List<FieldOptions.Field> fields,
            @Nullable List<FieldOptions.Change> why) {}

    private record Pending(String holder, String pickup) {}

    @ParentCommand
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private Terminal.Owner main;

    @Parameters(paramLabel = "SOURCE", description = "A scene id, a .java scene, a save or a recording.")
    private String source = "";

    @Mixin
    private PlayOptions play = new PlayOptions();

    @Option(names = "--save", paramLabel = "FILE", description = "Writes a save at the end.")
    private @Nullable Path saveFile;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Writes a recording (.timebox) of the run since its last load.")
    private @Nullable Path recordFile;

    @Option(names = "--trace", description = "Prints each event, the steps of a load included.")
    private boolean trace;

    @Option(names = "--json", description = "Prints the result as one JSON object, and all else to standard error.")
    private boolean json;

    @Mixin
    private FieldOptions fields = new FieldOptions();

    private int exitCode;
    private Inspection shown = Inspection.EMPTY;
    private Overlay overlay = Overlay.NONE;

    @Override
    public Integer call() {
        RunFiles files = new RunFiles(saveFile, recordFile, main.terminal());
        if (json) {
            main.terminal().printJson(Terminal.keepingOutputClean(() -> result(files)));
        } else {
            print(result(files));
        }
        return exitCode;
    }

    @Override
    public void event(Entry entry) {
        Event event = entry.event();

        if (trace && !event.isBookkeeping()) {
            commentary().println("tick " + entry.tick() + "  " + event.caption());
        }
    }

    @Override
    public void caption(String text) {
        if (trace) {
            commentary().println("-- " + text);
        }
    }

    private PrintWriter commentary() {
        return json ? main.terminal().err() : main.terminal().out();
    }

    private Result result(RunFiles files) {
        Playback playback = new Playback(
                main.terminal().open(source, Progress.NONE), play, recordFile != null, this, main.terminal());
        fields.follow(playback.host());
        try {
            playback.play();
        } catch (SceneFailure | BadInputException | OutOfMemoryError e) {
            files.writeAfterError(playback.player()); // What led up to a failure is the most worth having.
            throw e;
        }
        files.write(playback.player());
        Run run = playback.player().run();
        Map<String, String> machines = new LinkedHashMap<>();
        run.inspection().machines().forEach(machine -> machines.put(machine.name(), machine.current()));
        List<Pending> pending = run.inspection().requests().stream()
                .map(request -> new Pending(request.holder(), request.pickup()))
                .toList();
        shown = run.inspection();
        overlay = run.frame().picture().overlay();
        exitCode = playback.exitCode();
        FieldOptions.Answer answer = fields.answer(playback.host(), main.terminal());
        return new Result(
                run.scene().id(),
                run.tick(),
                run.hash(),
                run.bodyCount(),
                machines,
                pending,
                playback.effects(),
                answer.fields(),
                answer.why());
    }

    private void print(Result result) {
        PrintWriter out = main.terminal().out();
        out.println(result.scene() + " at tick " + result.tick() + ": " + result.bodies() + " bodies, hash "
                + result.hash());
        result.machines()
                .forEach((name, state) ->
                        out.println("  machine " + name + " is in " + (state.isEmpty() ? "no state" : state)));
        result.pending()
                .forEach(request -> out.println("  pending: " + request.holder() + " waits for " + request.pickup()));
        result.effects()
                .forEach((name, count) ->
                        out.println("  effect \"" + name + "\" fired " + (count == 1 ? "once" : count + " times")));
        shown.watches().forEach(watched -> out.println("  " + watched.name() + " = " + watched.text()));
        shown.texts().forEach(watched -> out.println("  " + watched.name() + " = " + watched.text()));
        if (!overlay.banner().isEmpty()) {
            out.println("  banner: " + overlay.banner());
        }
        overlay.hud().forEach(line -> out.println("  hud: " + line));
        fields.print(new FieldOptions.Answer(result.fields(), result.why()), out);
    }
}
