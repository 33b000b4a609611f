package timebox.script;

import java.util.List;
import java.util.function.Consumer;
import timebox.engine.Input;
import timebox.engine.Run;

/** Something that a runner can play: a bare run, or a run with something around it, such as a recorder. */
public interface Playable {
    /** Returns the run as it is now. A tick or a load may replace it. */
    Run run();

    /** Plays one tick with these inputs. */
    void step(List<Input> inputs);

    static Playable of(Run run) {
        return of(run, run::step);
    }

    /** Returns a run that is stepped by the given code, which may count or check each tick too. */
    static Playable of(Run run, Consumer<List<Input>> step) {
        return new Playable() {
            @Override
            public Run run() {
                return run;
            }

            @Override
            public void step(List<Input> inputs) {
                step.accept(inputs);
            }
        };
    }
}
