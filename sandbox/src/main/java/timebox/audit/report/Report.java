package timebox.audit.report;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import timebox.audit.compare.MapKeys;
import timebox.audit.proof.Fault;
import timebox.audit.search.SearchResult;
import timebox.engine.Origin;
import timebox.inspect.trace.SourceLine;
import timebox.io.Names;
import timebox.script.ScriptWriter;

/**
 * What an audit found, in words.
 *
 * @param unreached the states that no run was in, such as {@code Gardener.Rest}; a pass says nothing of those
 * @param notes other things that limit what a pass means
 * @param unproven both of those, with an entry for each field
 * @param loads how many loads were compared
 * @param ticks how many ticks were simulated in all
 */
public record Report(
        String scene,
        List<Finding> findings,
        List<String> unreached,
        List<String> notes,
        List<Unproven> unproven,
        int loads,
        long ticks) {
    /** Puts the result of a search into words. */
    public static Report of(String scene, Origin asked, SearchResult result) {
        return new Report(
                scene,
                result.faults().stream().map(fault -> findingOf(fault, asked)).toList(),
                result.unreachedStates(),
                result.caveats().stream().map(CaveatText::of).toList(),
                Stream.concat(
                                statesLine(result.unreachedStates()).map(line -> new Unproven(line, null)),
                                result.caveats().stream().flatMap(caveat -> CaveatText.entriesOf(caveat).stream()))
                        .toList(),
                result.loads(),
                result.ticks());
    }

    /** Puts one fault into words, for an audit that was asked to start from an origin. */
    public static Finding findingOf(Fault fault, Origin asked) {
        boolean hasLine = fault.line().line() > 0;
        SymptomText symptom = SymptomText.of(fault.symptom());
        CauseText cause =
                CauseText.of(fault.cause(), hasLine ? " at " + fault.line().text() : "");
        return new Finding(
                cause.kind(),
                cause.name(),
                cause.field() == null ? null : cause.field().text(),
                hasLine ? fault.line() : SourceLine.UNKNOWN,
                fault.tick(),
                symptom.text(),
                cause.why(),
                cause.advice() + demosOptions(fault.reproduction().origin(), asked),
                symptom.body(),
                cause.saveId().isEmpty() ? symptom.savePath() : List.of("participants", cause.saveId()),
                fault.reproduction(),
                String.join("\n", ScriptWriter.lines(fault.reproduction().steps(fault.tick()))) + "\n");
    }

    private static String demosOptions(Origin played, Origin asked) {
        List<String> options = MapKeys.differing(new TreeMap<>(played.options()), asked.options()).stream()
                .map(name -> name + "=" + played.options().get(name))
                .toList();
        return options.isEmpty() ? "" : " This run had a demo's options: " + Names.list(options) + ".";
    }

    private static Stream<String> statesLine(List<String> unreached) {
        return unreached.isEmpty()
                ? Stream.empty()
                : Stream.of("never reached, and so not audited: " + String.join(", ", unreached));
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
        findings.forEach(finding -> lines.addAll(finding.lines(scene)));
        caveats().forEach(caveat -> lines.add("  " + caveat));
        return lines;
    }

    /** Returns the states never reached and the notes, a sentence each. */
    public List<String> caveats() {
        List<String> caveats = new ArrayList<>(statesLine(unreached).toList());
        notes.forEach(note -> caveats.add("note: " + note));
        return caveats;
    }
}
