package timebox.audit.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import timebox.audit.search.Caveat;
import timebox.inspect.trace.Block;
import timebox.inspect.trace.SourceLine;
import timebox.io.Names;

/** Words the notes at the end of a report. */
final class CaveatText {
    private static final int MOST_LISTED = 6;

    private CaveatText() {}

    static String of(Caveat caveat) {
        if (caveat instanceof Caveat.InputNotPlayed input) {
            return "The input at tick " + input.tick() + " was not played: the run goes from tick " + input.firstTick()
                    + " to just before tick " + input.endTick() + ".";
        }
        if (caveat instanceof Caveat.BranchesNotPlayed script) {
            return "The script's loads split it into " + script.count() + " runs, and only the first " + script.played()
                    + " were played.";
        }
        if (caveat instanceof Caveat.ScriptHasNoInputs) {
            return "The script has no inputs, so the audit chose its own.";
        }
        if (caveat instanceof Caveat.DemosNotPlayed demos) {
            return "The demos have " + demos.count() + " different lists of inputs, and only the first "
                    + demos.played() + " were played.";
        }
        if (caveat instanceof Caveat.ButtonsNotPressed buttons) {
            return "No run pressed "
                    + Names.list(buttons.labels().stream().map(Names::quote).toList()) + ".";
        }
        if (caveat instanceof Caveat.FailsInPlay failure) {
            return "Under the audit's own inputs the scene fails with no load involved, so play past that is not audited: "
                    + failure.message().lines().findFirst().orElse("");
        }
        if (caveat instanceof Caveat.FieldsDiffer differ) {
            return "Different after a load, but never seen to matter: " + few(differ.fields()) + ".";
        }
        if (caveat instanceof Caveat.FieldsNeverChanged unchanged) {
            return "The code can change " + few(unchanged.fields()) + ", but no run did.";
        }
        if (caveat instanceof Caveat.CodeNotReached code) {
            return "No run reached the code at "
                    + few(code.lines().stream()
                            .sorted(Comparator.comparing(SourceLine::file).thenComparingInt(SourceLine::line))
                            .map(SourceLine::text)
                            .distinct()
                            .toList())
                    + ".";
        }
        if (caveat instanceof Caveat.SavesOrdinal ordinal) {
            return "The save code calls ordinal() at "
                    + few(ordinal.calls().stream()
                            .map(call -> call.line().text())
                            .distinct()
                            .toList())
                    + ". Old saves will change their meaning if the enum's constants are added to or reordered. Save name().";
        }
        if (caveat instanceof Caveat.FieldExempted exempt) {
            return exempt.honoured()
                    ? exempt.field() + " is exempt, and so not audited: " + exempt.reason()
                    : exempt.field() + " is marked @Exempt, but this assignment allows no exemptions.";
        }
        if (caveat instanceof Caveat.DemoExempted exempt) {
            return "The options of the demo " + Names.quote(exempt.demo()) + " are exempt, and so not audited: "
                    + exempt.reason();
        }
        if (caveat instanceof Caveat.UsesClock clock) {
            return "The scene uses the clock: " + calls(clock.calls())
                    + ". The audit runs too fast to tell whether that decides anything. Take time from stage.tick().";
        }
        throw new AssertionError(caveat);
    }

    /** Returns a caveat as {@code unproven} lists it, with one entry for each field that it is about. */
    static List<Unproven> entriesOf(Caveat caveat) {
        if (caveat instanceof Caveat.FieldsDiffer differ) {
            return differ.fields().stream()
                    .map(field -> new Unproven(of(new Caveat.FieldsDiffer(List.of(field))), field.text()))
                    .toList();
        }
        if (caveat instanceof Caveat.FieldsNeverChanged unchanged) {
            return unchanged.fields().stream()
                    .map(field -> new Unproven(of(new Caveat.FieldsNeverChanged(List.of(field))), field.text()))
                    .toList();
        }
        return List.of(new Unproven(
                of(caveat),
                caveat instanceof Caveat.FieldExempted exempt ? exempt.field().text() : null));
    }

    /** Returns text such as "System.nanoTime at Guard.java:23". */
    static String calls(List<Block.Call> calls) {
        return few(calls.stream()
                .map(call -> call.name() + " at " + call.line().text())
                .distinct()
                .toList());
    }

    /** Lists the first few things, and says how many more there are. */
    static String few(List<?> things) {
        List<String> names = new ArrayList<>(
                things.stream().limit(MOST_LISTED).map(Object::toString).toList());
        if (things.size() > MOST_LISTED) {
            names.add(things.size() - MOST_LISTED + " more");
        }
        return Names.list(names);
    }
}
