package timebox.timeline.history;

import timebox.api.ScenePlugin;
import timebox.io.BadInputException;

/** The version of a scene's code that a take was played with. */
public interface TakeCode {
    /** Returns a new instance, which shares its static fields with the others made by this method. */
    ScenePlugin create();

    /** Returns this code with its classes loaded afresh, as after a restart. */
    TakeCode restarted();

    /** Returns whether one run can leave something for the next in a static field. */
    boolean hasStaticState();

    /** Stands in for a scene that is not installed. Its takes can be scrubbed, and all else is refused. */
    record Missing(String reason) implements TakeCode {
        @Override
        public ScenePlugin create() {
            throw new BadInputException(reason);
        }

        @Override
        public TakeCode restarted() {
            return this;
        }

        @Override
        public boolean hasStaticState() {
            return false;
        }
    }
}
