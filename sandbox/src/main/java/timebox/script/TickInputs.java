package timebox.script;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import timebox.engine.Input;
import timebox.engine.Run;
import timebox.frame.Event;
import timebox.frame.Figure;
import timebox.frame.Inspection;
import timebox.io.BadInputException;
import timebox.io.Names;

/**
 * Gathers the inputs of one tick, and checks those that a user typed against the run. The engine ignores an input that
 * names nothing, so a mistyped one would otherwise test nothing and say nothing.
 */
final class TickInputs {
    private record TypedPress(String place, String label) {}

    private final Script script;
    private final Run run;
    private final Inspection before;
    private final List<Input> inputs = new ArrayList<>();
    private final List<TypedPress> presses = new ArrayList<>();

    TickInputs(Script script, Run run) {
        this.script = script;
        this.run = run;
        before = run.inspection();
    }

    /** Adds a {@link Step.Send} line. */
    void add(Script.Line line) {
        Input input = ((Step.Send) line.step()).input();
        inputs.add(line.number() > 0 ? checked(input, script.place(line)) : input);
    }

    void add(Input input, boolean typed) {
        inputs.add(typed && input instanceof Input.Press ? checked(input, "") : input);
    }

    List<Input> all() {
        return inputs;
    }

    /** Refuses a press that found no button. A button may come into being within the tick, so the journal decides. */
    void requirePressed(Run after) {
        if (presses.isEmpty()) {
            return;
        }
        Set<Event> events = new HashSet<>();
        after.journal().forEach(entry -> events.add(entry.event()));
        for (TypedPress press : presses) {
            if (!events.contains(new Event.ButtonPressed(press.label()))) {
                throw new BadInputException(press.place() + "There is no button " + Names.quote(press.label())
                        + " at tick " + (after.tick() - 1) + ". The buttons are "
                        + Names.listWithHint(press.label(), before.buttons()));
            }
        }
    }

    /** Returns the input with its names as the scene spells them. */
    private Input checked(Input input, String place) {
        if (input instanceof Input.Press press) {
            String label = TypedNames.find(press.label(), before.buttons()).orElse(press.label());
            presses.add(new TypedPress(place, label));
            return new Input.Press(label);
        }
        if (input instanceof Input.ForceState force) {
            try {
                return TypedNames.findState(force.machine(), force.state(), before);
            } catch (BadInputException e) {
                throw new BadInputException(place + e.getMessage(), e);
            }
        }
        if (input instanceof Input.Grab grab) {
            List<String> ids =
                    run.frame().picture().figures().stream().map(Figure::id).toList();
            String id = TypedNames.find(grab.body(), ids)
                    .orElseThrow(() -> new BadInputException(place + "There is no body " + Names.quote(grab.body())
                            + " at tick " + run.tick() + ". The bodies are " + Names.listWithHint(grab.body(), ids)));
            return new Input.Grab(id, grab.at());
        }
        return input; // The other kinds name nothing.
    }
}
