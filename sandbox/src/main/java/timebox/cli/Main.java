package timebox.cli;

import java.io.Console;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import timebox.catalog.SceneStacks;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.io.BadInputException;
import timebox.physics.PhysicsWorld;
import timebox.save.Save;
import timebox.ui.App;

/** The command line. With no command it opens the window. */
@Command(
        name = "timebox",
        description = "A sandbox for teaching how games save, load and rewind. With no command, opens the window.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        subcommands = {
            ListCommand.class,
            RunCommand.class,
            AuditCommand.class,
            ExportCommand.class,
            LessonCommand.class,
            NewCommand.class,
            AutograderCommand.class
        })
public final class Main implements Callable<Integer>, Terminal.Owner {
    @Parameters(
            arity = "0..1",
            paramLabel = "SOURCE",
            description = "A scene id, a .java scene, a save, a recording or a .md lesson to open.")
    private @Nullable String source;

    @Option(names = "--stack-trace", scope = ScopeType.INHERIT, description = "Prints the stack trace of an error.")
    private boolean stackTrace;

    private final Terminal terminal;

    private final List<String> arguments;

    private Main(PrintWriter out, PrintWriter err, List<String> arguments) {
        this.arguments = arguments;
        terminal = new Terminal(out, err);
    }

    public static void main(String[] args) {
        PhysicsWorld.prepareLibrary();
        // A Windows console has a code page of its own. Elsewhere UTF-8 is right even where no locale is set.
        Console console = System.getProperty("os.name").startsWith("Windows") ? System.console() : null;
        Charset charset = console != null ? console.charset() : StandardCharsets.UTF_8;
        PrintWriter err = new PrintWriter(System.err, true, charset);
        // A scene's System.exit(0) would look to a script like an audit that has passed.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> SceneStacks.exitCall().ifPresent(where -> {
                    err.println("The scene called System.exit" + where + ". A scene must not end the program.");
                    Runtime.getRuntime().halt(Terminal.BAD_INPUT);
                })));
        System.exit(execute(new PrintWriter(System.out, true, charset), err, args));
    }

    /** Runs a command line, and returns its exit code. */
    public static int execute(PrintWriter out, PrintWriter err, String... args) {
        Main main = new Main(out, err, List.of(args));
        try {
            return new CommandLine(main)
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .registerConverter(Long.class, Arguments::wholeNumber)
                    .registerConverter(Integer.class, text -> Math.toIntExact(Arguments.wholeNumber(text)))
                    .registerConverter(Path.class, Arguments::path)
                    .setParameterExceptionHandler((error, unused) -> main.badArguments(error))
                    .setExecutionExceptionHandler((error, command, parsed) -> main.failed(error))
                    .execute(args);
        } catch (OutOfMemoryError e) {
            return main.failed(new BadInputException("Java has run out of memory. Start it with a larger -Xmx.", e));
        } finally {
            out.flush();
            err.flush();
        }
    }

    @Override
    public Integer call() {

        App.run(terminal.catalog(), Optional.ofNullable(source));
        return Terminal.DONE;
    }

    /** Called once for each value so far, whether the option comes before the command or after it. */
    @Option(
            names = "--plugins",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "Also finds scenes in this folder of jars and .java files.")
    void addPluginFolders(List<Path> folders) {
        terminal.addPluginFolders(folders);
    }

    @Override
    public Terminal terminal() {
        return terminal;
    }

    private int badArguments(CommandLine.ParameterException error) {
        LocaleProblem.explain(error, arguments)
                .ifPresentOrElse(terminal.err()::println, () -> Arguments.explain(error, source, terminal.err()));
        return Terminal.BAD_INPUT;
    }

    private int failed(Exception error) {
        boolean explained = error instanceof BadInputException || error instanceof SceneFailure;
        Optional<String> locale = LocaleProblem.explain(error, arguments);
        locale.ifPresent(terminal.err()::println);
        if (locale.isEmpty() || (explained && ExceptionUtils.indexOfType(error, InvalidPathException.class) < 0)) {
            terminal.err()
                    .println(
                            explained
                                    ? error.getMessage()
                                    : "Timebox itself has failed: " + error + ". Add --stack-trace for the details.");
        }
        if (stackTrace) {
            error.printStackTrace(terminal.err());
        }
        return Terminal.BAD_INPUT;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String release =
                    Objects.toString(Main.class.getPackage().getImplementationVersion(), "(development build)");
            return new String[] {
                "Timebox " + release + ", engine " + Run.ENGINE_VERSION + ", save format " + Save.FORMAT
            };
        }
    }
}
