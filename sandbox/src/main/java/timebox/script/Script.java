package timebox.script;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import timebox.api.internal.DemoScript;
import timebox.engine.Input;
import timebox.engine.SceneInfo;
import timebox.io.BadInputException;

/**
 * Inputs, saves and loads, in order.
 *
 * @param file the name of the file that it was read from, or ""
 */
public record Script(String file, List<Line> lines) {
    public static final Script EMPTY = of(List.of());

    /** A step with its line in the file, counted from 1, or with 0 if there is no file. */
    public record Line(int number, Step step) {
        /** Returns whether the step lets go of a key, or of the pointer's button. */
        public boolean releasesKey() {
            return step instanceof Step.Send send
                    && ((send.input() instanceof Input.MoveKey key && !key.down())
                            || send.input().equals(new Input.PressPointer(false)));
        }
    }

    public Script {
        lines = List.copyOf(lines);
    }

    public static Script of(List<Step> steps) {
        return new Script("", steps.stream().map(step -> new Line(0, step)).toList());
    }

    public static Script of(DemoScript demo) {
        return of(DemoTranslator.stepsOf(demo));
    }

    /** Returns how many ticks it plays in all. */
    public long ticks() {
        return steps(Step.Play.class).mapToLong(Step.Play::ticks).sum();
    }

    /** Returns the options that it sets, or refuses a line with one that the scene does not take. */
    public Map<String, String> options(SceneInfo scene) {
        Map<String, String> options = new LinkedHashMap<>();
        for (Line line : lines) {
            if (line.step() instanceof Step.SetOption set) {
                try {
                    if (line.number() > 0) {
                        scene.requireOption(set.name(), set.value());
                    }
                } catch (BadInputException e) {
                    throw refusal(line, e);
                }
                options.put(set.name(), set.value());
            }
        }
        return options;
    }

    public Optional<Long> seed() {
        return steps(Step.Seed.class).map(Step.Seed::seed).reduce((earlier, later) -> later);
    }

    /** Refuses a step that sets an option or the seed, for a start that has its own, such as "a save". */
    public void refuseSetUp(String start) {
        for (Line line : lines) {
            if (line.step() instanceof Step.SetOption || line.step() instanceof Step.Seed) {
                throw new BadInputException(place(line) + "This step cannot be used with " + start
                        + ", which has its own seed and options.");
            }
        }
    }

    /** Returns the steps of one kind, in order. */
    public <T extends Step> Stream<T> steps(Class<T> kind) {
        return lines.stream().map(Line::step).filter(kind::isInstance).map(kind::cast);
    }

    /**
     * Returns the unbroken runs that this script has inputs for, each as a script that only plays and sends. A load
     * goes back in time, so what follows it is another branch, which shares the steps up to the save.
     */
    public List<Script> branches() {
        return Branches.of(this);
    }

    /** Returns the inputs of a script with no load, such as one of the {@link #branches}, if it starts at this tick. */
    public List<Input.Timed> inputsFrom(long firstTick) {
        List<Input.Timed> inputs = new ArrayList<>();
        long tick = firstTick;
        for (Line line : lines) {
            if (line.step() instanceof Step.Play play) {
                tick += play.ticks();
            } else if (line.step() instanceof Step.Send send) {
                inputs.add(new Input.Timed(tick, send.input()));
            }
        }
        return inputs;
    }

    /** Returns the start of a message about a line, such as {@code "tour.txt, line 3: "}, or "" if there is no file. */
    public String place(Line line) {
        return line.number() == 0 ? "" : file + ", line " + line.number() + ": ";
    }

    BadInputException refusal(Line line, BadInputException cause) {
        return line.number() == 0 ? cause : new BadInputException(place(line) + cause.getMessage(), cause.getCause());
    }
}
