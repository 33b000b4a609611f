package timebox.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import timebox.catalog.SceneEntry;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.script.Script;
import timebox.script.ScriptReader;
import timebox.script.Step;

/** The options that set a scene up and press its buttons, for every command that runs one. */
final class SceneOptions {
    private static final Pattern PRESS = Pattern.compile("\\s*(\\d{1,12})\\s*:(.+)", Pattern.DOTALL);

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the scene's random numbers (default: 1).")
    private @Nullable Long seed;

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Sets one of the scene's options.")
    private List<String> settings = new ArrayList<>();

    @Option(
            names = "--press",
            paramLabel = "TICK:LABEL",
            description = "Presses a button at a tick, counted from the start of the scene.")
    private List<String> presses = new ArrayList<>();

    @Option(
            names = "--script",
            paramLabel = "FILE",
            description = "Plays a file of steps, one a line, such as \"press Knock\" and \"play 60\".")
    private @Nullable Path scriptFile;

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    private @Nullable Script script;

    /** Returns the script that {@code --script} names, or refuses its file. */
    Optional<Script> script() {
        if (script == null && scriptFile != null) {
            Terminal.Owner main = spec.commandLine().getParent().getCommand();
            script = ScriptReader.read(scriptFile, main.terminal()::notice);
        }
        return Optional.ofNullable(script);
    }

    /** Returns a fresh start with a script's options and seed, and over those what the command line sets. */
    Origin origin(SceneEntry scene, Script played) {
        Map<String, String> values = new HashMap<>(
                played.steps(Step.SetOption.class).findAny().isEmpty() ? Map.of() : played.options(scene.info()));
        values.putAll(values());
        return Origin.fresh(scene.id(), values, seed == null ? played.seed().orElse(seed()) : seed);
    }

    long seed() {
        return seed == null ? 1 : seed;
    }

    Map<String, String> values() {
        Map<String, String> values = new LinkedHashMap<>();
        for (String setting : settings) {
            String[] parts = setting.split("=", 2);
            if (parts.length < 2) {
                throw new BadInputException(
                        "--set takes a name, \"=\" and a value, as in bodies=50, not " + Names.quote(setting) + ".");
            }
            values.put(parts[0], parts[1]);
        }
        return values;
    }

    /** Returns the presses in the order of their ticks. */
    List<Input.Timed> presses() {
        return presses.stream()
                .map(SceneOptions::press)
                .sorted(Comparator.comparingLong(Input.Timed::tick))
                .toList();
    }

    /** Refuses the options that a save or a recording has fixed already. */
    void refuseSetUp(String what) {
        script().ifPresent(played -> played.refuseSetUp(what));
        if (seed != null || !settings.isEmpty()) {
            throw new BadInputException((seed != null ? "--seed" : "--set") + " cannot be used with " + what
                    + ", which has its own seed and options.");
        }
    }

    private static Input.Timed press(String text) {
        Matcher parts = PRESS.matcher(text);
        if (!parts.matches()) {
            throw new BadInputException(
                    "--press takes a tick, a colon and a button's label, as in \"30:Steal apple\", not "
                            + Names.quote(text) + ".");
        }
        return new Input.Timed(Long.parseLong(parts.group(1)), new Input.Press(parts.group(2)));
    }
}
