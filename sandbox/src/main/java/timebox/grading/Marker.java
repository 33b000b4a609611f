package timebox.grading;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import timebox.audit.Audit;
import timebox.audit.report.Finding;
import timebox.audit.report.Report;
import timebox.catalog.SceneEntry;
import timebox.engine.SceneFailure;
import timebox.frame.Inspection;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.timeline.Progress;

/** Judges one scene, a check at a time, each on a run of its own. */
final class Marker {
    private static final double USUAL_TOLERANCE = 0.001;

    private final Assignment assignment;
    private final SceneEntry scene;

    Marker(Assignment assignment, SceneEntry scene) {
        this.assignment = assignment;
        this.scene = scene;
    }

    Grade.Mark mark(Check check) {
        try {
            if (check instanceof Check.States states) {
                return result(check, missingStates(states, play(check)), List.of());
            }
            if (check instanceof Check.Effect effect) {
                return result(check, wrongCount(effect, play(check)), List.of());
            }
            if (check instanceof Check.Watch watch) {
                return result(check, wrongValue(watch, play(check)), List.of());
            }
            return audit(check);
        } catch (BadInputException | SceneFailure e) {
            return result(check, String.valueOf(e.getMessage()), List.of());
        }
    }

    /** @param fault what the methods below return: why the check fails, or "" if it passes */
    private Grade.Mark result(Check check, String fault, List<Finding.Brief> findings) {
        String hint = check.hint() == null || fault.isEmpty() ? "" : "\nHint: " + check.hint();
        return new Grade.Mark(check.name(), assignment.worth(check), fault.isEmpty(), fault + hint, findings);
    }

    private Playthrough play(Check check) {
        return new Playthrough(scene, assignment, check.interruptions());
    }

    private Grade.Mark audit(Check check) {
        Long ticks = assignment.ticks() == null ? null : Long.valueOf(assignment.length());
        Report report = new Audit(scene, Boolean.TRUE.equals(assignment.allowExemptions()))
                .run(new Audit.Request(assignment.origin(scene.id()), ticks, assignment.timedInputs()), Progress.NONE);
        return report.passed()
                ? new Grade.Mark(
                        check.name(), assignment.worth(check), true, String.join("\n", report.caveats()), List.of())
                : result(
                        check,
                        String.join("\n", report.lines()),
                        report.findings().stream().map(Finding::brief).toList());
    }

    private String missingStates(Check.States check, Playthrough play) {
        List<Check.Load> loads = check.interruptions();
        for (int tick = loads.isEmpty() ? 0 : loads.get(loads.size() - 1).tick(); tick <= assignment.length(); tick++) {
            play.playTo(tick);
            if (reached(check, play).containsAll(check.states())) {
                return "";
            }
        }
        String machine = check.machine();
        if (machine != null && !play.states().containsKey(machine)) {
            return "There is no machine " + Names.quote(machine) + ". The scene's machines are "
                    + Names.listWithHint(machine, play.states().keySet());
        }
        Set<String> reached = reached(check, play);
        return Objects.toString(machine, "The scene") + " never reached "
                + Names.list(check.states().stream()
                        .filter(state -> !reached.contains(state))
                        .toList()) + loadsOf(check, " after ") + ". It reached " + Names.list(reached) + ".";
    }

    private static Set<String> reached(Check.States check, Playthrough play) {
        return play.states().entrySet().stream()
                .filter(machine -> check.machine() == null || machine.getKey().equals(check.machine()))
                .flatMap(machine -> machine.getValue().stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private String wrongCount(Check.Effect check, Playthrough play) {
        play.playTo(assignment.length());
        List<Long> ticks = play.effects().getOrDefault(check.effect(), List.of());
        if (ticks.size() == check.times()) {
            return "";
        }
        String fired = ticks.isEmpty()
                ? "never fired"
                : "fired at " + (ticks.size() == 1 ? "tick " : "ticks ")
                        + Names.list(ticks.stream().map(String::valueOf).toList());
        return "The effect " + Names.quote(check.effect()) + " should "
                + (check.times() == 0
                        ? "not fire"
                        : check.times() == 1 ? "fire once" : "fire " + check.times() + " times")
                + loadsOf(check, " in a run with ") + ", but it " + fired + "."
                + (ticks.isEmpty() ? Names.hint(check.effect(), play.effects().keySet()) : "");
    }

    private static String wrongValue(Check.Watch check, Playthrough play) {
        play.playTo(check.tick());
        for (Inspection.Watched watched : play.watches()) {
            if (watched.name().equals(check.watch())) {
                return Math.abs(watched.value() - check.value())
                                <= Objects.requireNonNullElse(check.tolerance(), USUAL_TOLERANCE)
                        ? ""
                        : Names.quote(check.watch()) + " should be " + shown(check.value()) + " at tick " + check.tick()
                                + loadsOf(check, " after ") + ", but it is " + shown(watched.value()) + ".";
            }
        }
        return "Nothing is watched as " + Names.quote(check.watch()) + " at tick " + check.tick()
                + ". The scene watches "
                + Names.listWithHint(
                        check.watch(),
                        play.watches().stream().map(Inspection.Watched::name).toList());
    }

    private static String loadsOf(Check check, String lead) {
        List<String> loads = check.interruptions().stream()
                .map(load -> "a load at tick " + load.tick() + (load.order() == null ? "" : " (" + load.order() + ")")
                        + (Boolean.TRUE.equals(load.emptyData()) ? " with empty data" : ""))
                .toList();
        return loads.isEmpty() ? "" : lead + Names.list(loads);
    }

    private static String shown(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .round(new MathContext(7))
                        .stripTrailingZeros()
                        .toPlainString()
                : String.valueOf(value);
    }
}
