package timebox.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import timebox.audit.Audit;
import timebox.audit.report.Report;
import timebox.catalog.Catalog;
import timebox.catalog.SceneEntry;
import timebox.catalog.ScenePlayer;
import timebox.engine.Origin;
import timebox.engine.SceneFailure;
import timebox.inspect.FieldChange;
import timebox.inspect.FieldChoice;
import timebox.inspect.history.FieldChanges;
import timebox.inspect.history.FieldHistory;
import timebox.inspect.history.Leg;
import timebox.io.BadInputException;
import timebox.save.SaveKeys;
import timebox.script.InputTrack;
import timebox.script.Script;
import timebox.script.ScriptRunner;
import timebox.timeline.Progress;
import timebox.timeline.TakePlayer;

/** Plays a lesson's actions with no window. Like any run, it must be on the thread that runs scenes. */
final class HeadlessPlayer implements ScenePlayer.Listener {
    private static final int MOST_CHANGES = 20_000;
    private static final int CHANGES_LISTED = 3;

    /** The scene that is being played. */
    private record Open(Origin origin, ScenePlayer host, ScriptRunner runner) {}

    private final Plan plan;
    private final Catalog catalog;
    private final Consumer<String> failures;
    private final Progress progress;
    private @Nullable Open open;
    private @Nullable Report report;

    /** @param failures is told of each {@code expect} step that fails */
    HeadlessPlayer(Plan plan, Catalog catalog, Consumer<String> failures, Progress progress) {
        this.plan = plan;
        this.catalog = catalog;
        this.failures = failures;
        this.progress = progress;
    }

    /** Does an action, or refuses it with its line. */
    void perform(Action action) {
        try {
            if (action instanceof Action.Start start) {
                start(start);
            } else if (action instanceof Action.Play play) {
                long ticks = play.script().ticks();
                open().runner().goOnWith(play.script());
                open().runner().play(ticks, progress.before(ticks));
            } else if (action instanceof Action.Rewind rewind) {
                host().rewind(rewind.ticks());
                open().runner().runWasRewound();
            } else if (action instanceof Action.Why why) {
                fieldOf(why);
            } else if (action instanceof Action.ExpectAudit expect && audit().passed() != expect.pass()) {
                expectationFailed(plan.placeOf(action) + "The audit should " + (expect.pass() ? "pass" : "fail")
                        + ", but it says: " + audit().lines().get(0));
            }
        } catch (BadInputException | SceneFailure e) {
            throw plan.refusal(action, e);
        }
    }

    boolean hasScene() {
        return open != null;
    }

    /** Returns lines for a field's changes since the last load, newest first: the first and last few, and the load's. */
    List<String> changes(Action.Why why) {
        List<FieldChange> all = new FieldChanges(List.of(leg()), fieldOf(why), MOST_CHANGES)
                .find(progress)
                .changes();
        List<String> lines = new ArrayList<>();
        for (int i = all.size() - 1; i >= 0; i--) {
            FieldChange change = all.get(i);
            boolean inLoad = change.when() == FieldChange.When.LOAD;
            if (i < CHANGES_LISTED || i >= all.size() - CHANGES_LISTED || inLoad) {
                lines.add("tick " + change.tick() + "  " + change.value() + "  "
                        + change.line().text() + (inLoad ? ", in the load" : ""));
            } else if (!lines.get(lines.size() - 1).equals("…")) {
                lines.add("…");
            }
        }
        return lines;
    }

    /** Returns why the present save lacks what a step highlights, or "" if it has it. */
    String problemWith(Action.Show show) {
        try {
            return SaveKeys.problem(host().run().save(), show.keys());
        } catch (BadInputException | SceneFailure e) {
            throw plan.refusal(show, e);
        }
    }

    ScenePlayer host() {
        return open().host();
    }

    /** Audits the scene with the run's options and seed, once for each run. */
    Report audit() {
        if (report == null) {
            report = new Audit(host().scene()).run(new Audit.Request(open().origin(), null, List.of()), progress);
        }
        return report;
    }

    /** Returns the first input that no tick has taken, apart from a key's release. */
    Optional<Script.Line> unusedInput() {
        return Optional.ofNullable(open).stream()
                .flatMap(run -> run.runner().linesLeft().stream())
                .filter(line -> !line.releasesKey())
                .findFirst();
    }

    @Override
    public void expectationFailed(String message) {
        failures.accept(message);
    }

    private FieldChoice.One fieldOf(Action.Why why) {
        return FieldFinder.find(
                why.field(),
                new FieldHistory(List.of(leg()))
                        .at(host().run().tick(), progress)
                        .table());
    }

    private Leg leg() {
        return new Leg(host().scene(), host().player().take(), true);
    }

    private void start(Action.Start start) {
        SceneEntry scene = catalog.require(start.scene()).restarted();
        Origin origin = Origin.fresh(scene.id(), start.options(), start.seed());
        ScenePlayer host = new ScenePlayer(scene, TakePlayer.start(scene::create, origin), Optional.empty(), true);
        host.addListener(this);
        open = new Open(origin, host, ScriptRunner.of(host, Script.EMPTY, InputTrack.EMPTY));
        report = null;
    }

    private Open open() {
        return Objects.requireNonNull(open, "a plan starts a scene before it plays one");
    }
}
