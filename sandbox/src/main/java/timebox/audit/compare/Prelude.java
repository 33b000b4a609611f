package timebox.audit.compare;

/** What happens between a save and the load that the audit judges. */
public sealed interface Prelude {

    /** The game is closed and started again. */
    record Restart() implements Prelude {}

    /** The game plays on up to a tick, and the load comes with no restart. */
    record PlayedOn(long until) implements Prelude {}

    /** After a restart the save has been loaded once already. */
    record LoadedOnce() implements Prelude {}

    /** After a restart the save is loaded and at once saved again. That save is loaded, after another restart. */
    record SavedAgain() implements Prelude {}

    /** Returns whether the load meets the static fields of an earlier game. */
    default boolean keepsStatics() {
        return this instanceof PlayedOn || this instanceof LoadedOnce;
    }
}
