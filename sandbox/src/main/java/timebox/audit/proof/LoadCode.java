package timebox.audit.proof;

/**
 * A piece of the scene's code that runs during a load.
 *
 * @param name that of the state, the participant, the start step or the holder; "" if the kind has none
 * @param machine that of the machine, for {@link Kind#ON_ENTER_STATE}; otherwise ""
 */
public record LoadCode(Kind kind, String name, String machine) {
    public enum Kind {
        BUILD,
        PREFAB_SET_UP,
        START_STEP,
        ON_ENTER_STATE,
        ON_ENABLE,
        ON_RESTORE_STATE,
        RESTORE_STATE,
        REQUEST_CALLBACK,
        OTHER
    }

    LoadCode(Kind kind, String name) {
        this(kind, name, "");
    }
}
