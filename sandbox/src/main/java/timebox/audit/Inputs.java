package timebox.audit;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import timebox.engine.Input;
import timebox.engine.Run;
import timebox.frame.Event;
import timebox.io.BadInputException;
import timebox.io.Names;

/** For playing inputs that a user has written down: in an audit, in an assignment or on the command line. */
public final class Inputs {
    private Inputs() {}

    public static Map<Long, List<Input>> byTick(List<Input.Timed> inputs) {
        return inputs.stream()
                .collect(Collectors.groupingBy(
                        Input.Timed::tick, Collectors.mapping(Input.Timed::input, Collectors.toList())));
    }

    /**
     * Refuses a press that found no button in the tick just played. A button may come into being within the tick, so
     * the journal is the judge.
     *
     * @param buttons those that there were before the tick, for the message
     */
    public static void requirePressed(List<Input> inputs, Run run, List<String> buttons) {
        for (Input input : inputs) {
            if (input instanceof Input.Press press
                    && run.journal().stream()
                            .noneMatch(entry -> entry.event().equals(new Event.ButtonPressed(press.label())))) {
                throw new BadInputException("There is no button " + Names.quote(press.label()) + " at tick "
                        + (run.tick() - 1) + ". The buttons are " + Names.listWithHint(press.label(), buttons));
            }
        }
    }
}
