package timebox.audit.report;

import java.util.ArrayList;
import java.util.List;
import timebox.audit.proof.Fault;
import timebox.audit.search.SearchResult;
import timebox.script.ScriptWriter;

/**
 * What an audit found, in words.
 *
 * @param unreached the states that no run was in, such as {@code Gardener.Rest}; a pass says nothing of those
 * @param notes other things that limit what a pass means
 * @param loads how many loads were compared
 * @param ticks how many ticks were simulated in all
 */
public record Report(
        String scene, List<Finding> findings, List<String> unreached, List<String> notes, int loads, long ticks) {
    /** Puts the result of a search into words. */
    public static Report of(String scene, SearchResult result) {
        return new Report(
                scene,
                result.faults().stream().map(Report::findingOf).toList(),
                result.unreachedStates(),
                result.caveats().stream().map(CaveatText::of).toList(),
                result.loads(),
                result.ticks());
    }

    private static Finding findingOf(Fault fault) {
        SymptomText symptom = SymptomText.of(fault.symptom());
        CauseText cause = CauseText.of(fault.cause());
        return new Finding(
                cause.kind(),
                nameOf(cause.kind()),
                cause.field() == null ? null : cause.field().text(),
                null,
                null,
                fault.tick(),
                symptom.text(),
                cause.why(),
                cause.advice(),
                symptom.body(),
                cause.saveId().isEmpty() ? symptom.savePath() : List.of("participants", cause.saveId()),
                fault.reproduction(),
                String.join("\n", ScriptWriter.lines(fault.reproduction().steps(fault.tick()))) + "\n");
    }

    private static CauseName nameOf(Finding.Kind kind) {
        return switch (kind) {
            case UNSAVED_FIELD, STATIC_FIELD, NO_SAVE_ID -> CauseName.NOT_SAVED;
            case EFFECT -> CauseName.REPEATED_IN_LOAD;
            case LOST_ITEM -> CauseName.LOST_ITEM;
            case LOAD_ORDER -> CauseName.LOAD_ORDER;
            case NOT_DETERMINISTIC -> CauseName.NOT_DETERMINISTIC;
            case UNEXPLAINED -> CauseName.UNEXPLAINED;
        };
    }

    /** Returns what the audit has not proven. */
    public List<Unproven> unproven() {
        return caveats().stream().map(caveat -> new Unproven(caveat, null)).toList();
    }

    public boolean passed() {
        return findings.isEmpty();
    }

    /** Returns the whole report as lines of text. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        if (passed()) {
            lines.add("PASS " + scene + ": " + (loads == 1 ? "the one load" : "all " + loads + " loads")
                    + " matched the original");
        }
        for (Finding finding : findings) {
            lines.add("FAIL " + scene + ": " + finding.headline());
            lines.add("  " + finding.symptom());
            lines.add("  cause: " + finding.why() + " " + finding.advice());
        }
        caveats().forEach(caveat -> lines.add("  " + caveat));
        return lines;
    }

    /** Returns the states never reached and the notes, a sentence each. */
    public List<String> caveats() {
        List<String> caveats = new ArrayList<>();
        if (!unreached.isEmpty()) {
            caveats.add("never reached, and so not audited: " + String.join(", ", unreached));
        }
        notes.forEach(note -> caveats.add("note: " + note));
        return caveats;
    }
}
