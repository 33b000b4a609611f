package timebox.audit.compare;

/** The ways in which two runs can differ. If they differ in several, a finding describes the first of them. */
public enum Aspect {
    /** Who holds each pickup, and which requests wait. */
    ITEMS,
    /** The states of the machines that have a save id. */
    STATES,
    BODIES,
    EFFECTS,
    WATCHES,
    BUTTONS,
    /** What the participants would save. */
    DATA,
    /** The states of the machines that have no save id. */
    UNSAVED_STATES,
    /** How the bodies are drawn. */
    LOOKS,
    /** The state of {@code stage.random()}. */
    RANDOM,
    /** The banner and the HUD. A right scene may use them to say that it was loaded, so they are judged apart. */
    TEXT
}
