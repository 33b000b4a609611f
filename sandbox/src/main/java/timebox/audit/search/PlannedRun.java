package timebox.audit.search;

import timebox.engine.Origin;
import timebox.script.InputSource;
import timebox.script.Script;

/**
 * One run for the audit to play. Its inputs are those of the script and those of the source together.
 *
 * @param script one of a script's {@linkplain Script#branches branches}, or the empty script
 * @param chosenBy who chose the inputs
 */
record PlannedRun(Origin origin, Script script, InputSource source, long ticks, Chooser chosenBy) {
    enum Chooser {
        /** A press that finds no button is then a mistake, and is refused. */
        USER,
        DEMO,
        /** The seeded presses of a scene with no demos. */
        AUDIT,
        /** Seeded presses beside the demos. A failure of the scene then only ends the run, as it does for the explorer. */
        AUDIT_BESIDE_DEMOS,
        EXPLORER
    }
}
