package timebox.scenes.pitfalls;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.Option;
import timebox.api.Pitfall;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.scenes.Art;

/** What the pitfalls have in common: the switch, the demo, the yard, and the cutting of their sources. */
abstract class PitfallScene implements ScenePlugin {
    private static final String INDENT = "    ";

    private final String id;
    private final String title;
    private final String description;

    PitfallScene(String id, String title, String description) {
        this.id = id;
        this.title = title;
        this.description = description;
    }

    /** Adds the steps of the demo. It runs with the broken and the fixed code, so its captions must fit both. */
    abstract Demo showTheBug(Demo demo);

    abstract Pitfall ask();

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String title() {
        return title;
    }

    @Override
    public final String group() {
        return "Pitfalls";
    }

    @Override
    public final String description() {
        return description;
    }

    @Override
    public final List<String> notes() {
        return List.of(
                "Make your prediction, then press Show the bug.",
                "Run the audit. What does it name as the cause?",
                "Switch to the fixed code, and do both again.");
    }

    @Override
    public final List<Option> options() {
        return List.of(Option.flag(Pitfall.OPTION, "Run the broken code", true));
    }

    @Override
    public final List<Demo> demos() {
        return List.of(showTheBug(Demo.named(Pitfall.DEMO, "Show the bug")));
    }

    @Override
    public final Optional<Pitfall> pitfall() {
        return Optional.of(ask());
    }

    static boolean isBroken(Stage stage) {
        return stage.flag(Pitfall.OPTION);
    }

    /** Sets the scene, with the ground at a height of 0. */
    static Art yard(Stage stage) {
        stage.camera(0, 3.2f, 13, 9);
        Art art = new Art(stage);
        art.scenery("sun", "sun", 4.8f, 5.4f);
        art.scenery("fence", "fence", 0, 0.8f);
        art.box("soil", "soil").at(0, -1.25f).fixed().add();
        return art;
    }

    static Stream<Entity> spawned(Stage stage, String prefab) {
        return stage.entities().stream().filter(entity -> entity.prefab().equals(prefab));
    }

    /** Returns a banner such as "reward paid: 2, expected 1". */
    static String verdict(String what, Object actual, Object expected) {
        return what + ": " + actual + ", expected " + expected;
    }

    /** Joins the words to the classes {@code Broken} and {@code Fixed}, as they stand in the scene's own source file. */
    final Pitfall lesson(String question, List<String> guesses, int rightGuess, String explanation) {
        String file = getClass().getSimpleName() + ".java";
        try (InputStream in = getClass().getResourceAsStream(file)) {
            byte[] bytes = Objects.requireNonNull(in, file + " is not beside its class")
                    .readAllBytes();
            List<String> lines =
                    new String(bytes, StandardCharsets.UTF_8).lines().toList();
            return new Pitfall(question, guesses, rightGuess, explanation, cut(lines, "Broken"), cut(lines, "Fixed"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String cut(List<String> lines, String className) {
        return lines.stream()
                .dropWhile(line -> !line.startsWith(INDENT + "static final class " + className + " "))
                .takeWhile(line -> !line.equals(INDENT + "}"))
                .map(line -> line.replaceFirst("^" + INDENT, ""))
                .collect(Collectors.joining("\n", "", "\n}\n"));
    }
}
