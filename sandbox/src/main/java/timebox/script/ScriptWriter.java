package timebox.script;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import timebox.api.LoadOrder;
import timebox.engine.Input;
import timebox.physics.state.Point;

/** Writes steps as the text that {@link ScriptReader} reads. */
public final class ScriptWriter {
    private ScriptWriter() {}

    /** Returns one line for each step. A key that goes down, waits and goes up is written as one {@code hold}. */
    public static List<String> lines(List<Step> steps) {
        List<String> lines = new ArrayList<>();
        int next = 0;
        while (next < steps.size()) {
            Optional<String> hold = holdAt(steps, next);
            lines.add(hold.orElse(lineOf(steps.get(next))));
            next += hold.isPresent() ? 3 : 1;
        }
        return lines;
    }

    private static Optional<String> holdAt(List<Step> steps, int index) {
        return index + 2 < steps.size()
                        && steps.get(index) instanceof Step.Send send
                        && send.input() instanceof Input.MoveKey key
                        && key.down()
                        && steps.get(index + 1) instanceof Step.Play play
                        && steps.get(index + 2).equals(new Step.Send(new Input.MoveKey(key.key(), false)))
                ? Optional.of("hold " + key.key() + " " + play.ticks())
                : Optional.empty();
    }

    private static String lineOf(Step step) {
        if (step instanceof Step.SetOption set) {
            return "set " + set.name() + "=" + set.value();
        }
        if (step instanceof Step.Seed seed) {
            return "seed " + seed.seed();
        }
        if (step instanceof Step.Play play) {
            return "play " + play.ticks();
        }
        if (step instanceof Step.Send send) {
            return lineOf(send.input());
        }
        if (step instanceof Step.Save) {
            return "save";
        }
        if (step instanceof Step.Load load) {
            return (load.restart() ? "restart" : "load")
                    + (load.order() == LoadOrder.HOLDERS_FIRST ? "" : " " + load.order());
        }
        if (step instanceof Step.ChangeScene) {
            return "reopen";
        }
        if (step instanceof Step.Say say) {
            return "say " + oneLine(say.caption());
        }
        if (step instanceof Step.Expect expect) {
            return "expect " + lineOf(expect.expectation());
        }
        throw new AssertionError(step);
    }

    private static String lineOf(Input input) {
        if (input instanceof Input.Press press) {
            return "press " + oneLine(press.label());
        }
        if (input instanceof Input.MoveKey key) {
            return (key.down() ? "down " : "up ") + key.key();
        }
        if (input instanceof Input.MovePointer move) {
            return "point " + textOf(move.to());
        }
        if (input instanceof Input.Click click) {
            return "click " + textOf(click.at());
        }
        if (input instanceof Input.PressPointer press) {
            return press.down() ? "down pointer" : "up pointer";
        }
        if (input instanceof Input.Grab grab) {
            return "grab " + oneLine(grab.body()) + " " + textOf(grab.at());
        }
        if (input instanceof Input.DragTo drag) {
            return "drag " + textOf(drag.target());
        }
        if (input instanceof Input.Release) {
            return "release";
        }
        if (input instanceof Input.ForceState force) {
            return "force " + oneLine(force.machine() + " " + force.state());
        }
        if (input instanceof Input.LetIn) {
            return "let-in";
        }
        throw new AssertionError(input);
    }

    private static String lineOf(Expectation expectation) {
        if (expectation instanceof Expectation.State state) {
            return "state " + oneLine(state.machine() + " " + state.state());
        }
        if (expectation instanceof Expectation.Effect effect) {
            return "effect " + oneLine(effect.name()) + " " + effect.times();
        }
        if (expectation instanceof Expectation.Watch watch) {
            return "watch " + oneLine(watch.name()) + " "
                    + BigDecimal.valueOf(watch.value())
                            .setScale(4, RoundingMode.HALF_EVEN)
                            .stripTrailingZeros()
                            .toPlainString();
        }
        throw new AssertionError(expectation);
    }

    private static String textOf(Point point) {
        return textOf(point.x()) + " " + textOf(point.y());
    }

    private static String textOf(float number) {
        return new BigDecimal(Float.toString(number)).stripTrailingZeros().toPlainString();
    }

    /** A name with a line break in it would otherwise start another step. The reader finds the name all the same. */
    private static String oneLine(String name) {
        return TypedNames.singleSpaced(name);
    }
}
