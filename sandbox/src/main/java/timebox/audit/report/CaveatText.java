package timebox.audit.report;

import timebox.audit.search.Caveat;
import timebox.audit.search.ClockCalls;
import timebox.io.Names;

/** Words the notes at the end of a report. */
final class CaveatText {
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
        if (caveat instanceof Caveat.BannerDiffers banner) {
            return "With a save at tick " + banner.saveTick() + ", the banner is "
                    + RunNames.LOAD.values(Names.quote(banner.inReference()), Names.quote(banner.afterLoad()))
                    + ". A banner does not fail the audit. To audit a number, show it with stage.watch too.";
        }
        if (caveat instanceof Caveat.UsesClock clock) {
            return "The scene uses the clock: "
                    + Names.list(clock.calls().stream()
                            .map(CaveatText::of)
                            .distinct()
                            .sorted()
                            .toList())
                    + ". The audit runs too fast to tell whether that decides anything. Take time from stage.tick().";
        }
        throw new AssertionError(caveat);
    }

    /** Returns text such as "System.nanoTime in Guard.Walk". */
    private static String of(ClockCalls.Call call) {
        String type = call.owner().substring(call.owner().lastIndexOf('/') + 1);
        return (call.method().equals("<init>") ? "new " + type : type + "." + call.method()) + " in "
                + call.caller().replaceFirst(".*\\.", "").replace('$', '.');
    }
}
