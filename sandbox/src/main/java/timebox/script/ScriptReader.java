package timebox.script;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import timebox.api.Key;
import timebox.api.LoadOrder;
import timebox.engine.Input;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.io.TextFiles;
import timebox.io.UserText;
import timebox.physics.state.Point;

/** Reads a script's text: one step a line. {@code scripts.md} lists the steps. */
public final class ScriptReader {
    private static final int MOST_BYTES = 1 << 20;

    /** How a step is written, and what makes steps of its words. */
    private record Syntax(String form, Function<Words, List<Step>> read) {}

    private enum Subject {
        STATE,
        EFFECT,
        WATCH,
        TEXT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final Map<String, Syntax> STEPS = byName(
            one("play N", words -> new Step.Play(words.count(words.first()))),
            input("press LABEL", words -> new Input.Press(words.rest())),
            input("down KEY", words -> move(words.first(), true)),
            input("up KEY", words -> move(words.first(), false)),
            new Syntax("hold KEY N", ScriptReader::hold),
            input("point X Y", words -> new Input.MovePointer(words.lastPoint())),
            input("click X Y", words -> new Input.Click(words.lastPoint())),
            one("save", words -> new Step.Save()),
            one("load [ORDER]", words -> new Step.Load(order(words), false)),
            one("restart [ORDER]", words -> new Step.Load(order(words), true)),
            one("expect state|effect|watch|text NAME VALUE", words -> new Step.Expect(expectation(words))),
            one("set NAME=VALUE", ScriptReader::setting),
            one("seed N", words -> new Step.Seed(words.whole(words.first()))),
            input("grab BODY X Y", ScriptReader::grab),
            input("drag X Y", words -> new Input.DragTo(words.lastPoint())),
            input("release", words -> new Input.Release()),
            input("force MACHINE STATE", ScriptReader::force),
            input("let-in", words -> new Input.LetIn()),
            one("reopen", words -> new Step.ChangeScene()),
            one("say TEXT", words -> new Step.Say(words.rest(), false)));

    private final List<Script.Line> lines = new ArrayList<>();
    private boolean hasBegun;
    private boolean hasSaved;

    private ScriptReader() {}

    /**
     * Reads a script's file, or refuses it with the line and the nearest right word.
     *
     * @param notices is told if the file's encoding had to be guessed
     */
    public static Script read(Path file, Consumer<String> notices) {
        UserText content = UserText.read(file, MOST_BYTES);
        content.notice().ifPresent(notices);
        return parse(TextFiles.nameOf(file), content.text());
    }

    /** Reads a script's text, or refuses it with this name, the line and the nearest right word. */
    public static Script parse(String name, String text) {
        ScriptReader reader = new ScriptReader();
        forEachLine(
                name, text, 1, (line, number) -> stepsOf(line, List.of()).forEach(step -> reader.add(number, step)));
        return new Script(name, reader.lines);
    }

    /**
     * Passes on each line that holds a step, without its spare spaces, and its number. If the reader refuses one, the
     * name and the line are put in front of its message.
     */
    public static void forEachLine(String name, String text, int firstNumber, ObjIntConsumer<String> reader) {
        int number = firstNumber;
        for (String typed : text.lines().toList()) {
            String line = TypedNames.singleSpaced(typed);
            try {
                if (!line.isEmpty() && !line.startsWith("#")) {
                    reader.accept(line, number);
                }
            } catch (BadInputException e) {
                String aside = line.contains(" #") ? " A comment needs a line of its own." : "";
                throw new BadInputException(e.getMessage() + aside).in(name, number);
            }
            number++;
        }
    }

    private void add(int number, Step step) {
        boolean setsUp = step instanceof Step.SetOption || step instanceof Step.Seed;
        if (setsUp && hasBegun) {
            throw new BadInputException("set and seed say how the scene starts, so they go above every other step.");
        }
        if (step instanceof Step.Load && !hasSaved) {
            throw new BadInputException("There is nothing to load. Put a \"save\" step above this one.");
        }
        hasBegun |= !setsUp;
        hasSaved |= step instanceof Step.Save;
        lines.add(new Script.Line(number, step));
    }

    /**
     * Reads one line, or refuses it with the nearest right word.
     *
     * @param otherSteps the names of steps that the caller reads itself, for that message
     */
    public static List<Step> stepsOf(String line, Collection<String> otherSteps) {
        String[] nameAndRest = line.split(" ", 2);
        String name = nameAndRest[0];
        Syntax syntax = STEPS.get(name.toLowerCase(Locale.ROOT));
        if (syntax == null) {
            throw new BadInputException("There is no step " + Names.quote(name) + ". The steps are "
                    + Names.listWithHint(
                            name,
                            Stream.concat(otherSteps.stream(), STEPS.keySet().stream())
                                    .toList()));
        }
        Words words = new Words(syntax.form(), nameAndRest.length > 1 ? nameAndRest[1] : "");
        List<Step> steps = syntax.read().apply(words);
        words.requireEnd();
        return steps;
    }

    private static List<Step> hold(Words words) {
        String key = words.first();
        return List.of(
                new Step.Send(move(key, true)),
                new Step.Play(words.count(words.first())),
                new Step.Send(move(key, false)));
    }

    private static Expectation expectation(Words words) {
        Subject subject = Words.choice("check", words.first(), Subject.values());
        String value = words.last();
        return switch (subject) {
            case STATE -> new Expectation.State(words.rest(), value);
            case EFFECT -> new Expectation.Effect(words.rest(), words.count(value));
            case WATCH -> new Expectation.Watch(words.rest(), words.number(value));
            case TEXT -> new Expectation.Text(words.rest(), value);
        };
    }

    private static Step setting(Words words) {
        String[] parts = words.rest().split("=", 2);
        if (parts.length < 2) {
            throw words.wrong("There is no \"=\".");
        }
        return new Step.SetOption(parts[0].strip(), parts[1].strip());
    }

    private static Input grab(Words words) {
        Point at = words.lastPoint();
        return new Input.Grab(words.rest(), at);
    }

    private static Input force(Words words) {
        String state = words.last();
        return new Input.ForceState(words.rest(), state);
    }

    /**
     * Returns the input that moves a key. The word "pointer" names the pointer's button, and 7 is short for DIGIT_7.
     */
    private static Input move(String key, boolean down) {
        if (key.equalsIgnoreCase("pointer")) {
            return new Input.PressPointer(down);
        }
        return new Input.MoveKey(Words.choice("key", key.matches("\\d") ? "DIGIT_" + key : key, Key.values()), down);
    }

    private static LoadOrder order(Words words) {
        return words.isEmpty() ? LoadOrder.HOLDERS_FIRST : Words.choice("order", words.rest(), LoadOrder.values());
    }

    private static Syntax one(String form, Function<Words, Step> read) {
        return new Syntax(form, read.andThen(List::of));
    }

    private static Syntax input(String form, Function<Words, Input> read) {
        return one(form, read.andThen(Step.Send::new));
    }

    private static Map<String, Syntax> byName(Syntax... all) {
        Map<String, Syntax> byName = new LinkedHashMap<>();
        for (Syntax syntax : all) {
            byName.put(syntax.form().split(" ", 2)[0], syntax);
        }
        return byName;
    }
}
