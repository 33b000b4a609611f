package timebox.script;

import java.util.List;
import timebox.engine.Input;
import timebox.engine.Run;

/** Gives a run its inputs, tick by tick. */
public interface InputSource {
    /** Returns the inputs of the run's next tick. It is asked once before each tick. */
    List<Input> inputsFor(Run run);
}
