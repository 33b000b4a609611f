package timebox.ui.checks;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import timebox.audit.Audit;
import timebox.audit.report.Finding;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.io.BadInputException;
import timebox.timeline.Recording;
import timebox.timeline.Take;
import timebox.ui.drawer.Setup;
import timebox.ui.kit.Command;
import timebox.ui.kit.Icons;
import timebox.ui.session.Session;
import timebox.ui.session.Snapshot;
import timebox.ui.session.Workbench;

/** Audits the open scene, and plays what the audit found. */
final class Audits {
    private static final int TICKS_BEFORE = 60; // A finding is played from just before the runs part...
    private static final int TICKS_AFTER = 45; // ...until the gap is plain, and an effect still shows.
    private static final int TICKS_BETWEEN_LOOKS = 20;

    /**
     * A finding that is on the canvas.
     *
     * @param note what is highlighted, and why
     */
    record Playing(Finding finding, Take loaded, String note) {}

    final Command audit;
    final Command auditMine;

    private final Workbench bench;
    private final Consumer<Result> found;
    private final Runnable changed;
    private @Nullable Playing playing;
    private @Nullable Object takeWithInputs;
    private List<Object> lookedAt = List.of();
    private int busyIn = -1; // The driver's generation while an audit runs, as one that is given up on never ends.
    /** Playing a finding replaces the run, so its inputs are kept here for the audit after the mending. */
    private Map.Entry<String, List<Input.Timed>> lastInputs = Map.entry("", List.of());

    Audits(Workbench bench, Consumer<Result> found, Runnable changed) {
        this.bench = bench;
        this.found = found;
        this.changed = changed;
        BooleanSupplier possible = () ->
                bench.now().scene().entry() != null && busyIn != bench.driver().generation();
        audit = bench.command("audit", "Audit", () -> run(session -> List.of()))
                .key("F7")
                .icon(Icons.AUDIT)
                .help("Check that the scene's saves are complete")
                .when(possible);
        auditMine = bench.command("audit-mine", "Audit with my inputs", this::runMine)
                .key("shift F7")
                .help("Audit the presses, keys and drags of your own run")
                .when(possible);
    }

    void repeat(Result.Audited earlier) {
        if (audit.isEnabled()) {
            run(session -> earlier.inputs());
        }
    }

    /** Returns whether the user is known to have inputs to audit, and if need be asks the session again. */
    boolean offersMine() {
        Snapshot now = bench.now();
        if (now.take().equals(takeWithInputs) || !keptInputs().isEmpty()) {
            return true;
        }
        long tick = now.frame().tick();
        List<Object> moment = List.of(now.take(), now.paused() ? tick : tick - tick % TICKS_BETWEEN_LOOKS);
        if (!moment.equals(lookedAt) && now.scene().entry() != null && !now.failed()) {
            lookedAt = moment;
            bench.driver().ask("", (session, progress) -> inputsOf(session), inputs -> {
                if (!inputs.isEmpty()) {
                    takeWithInputs = now.take();
                    changed.run();
                }
            });
        }
        return false;
    }

    /** Returns whether the run began with a load, and no inputs from before that are kept. */
    boolean isAfterALoad() {
        return bench.now().lastLoad() != null && keptInputs().isEmpty();
    }

    /** Returns the finding whose loaded run is being scrubbed. */
    Optional<Playing> playing() {
        Recording recording = bench.viewing().scrubbed().orElse(null);
        return Optional.ofNullable(playing)
                .filter(shown -> recording != null && shown.loaded().equals(recording.take()));
    }

    void play(Setup setup, Finding finding) {
        bench.unlessLost(
                bench.now().kept().lostByComparing(),
                () -> bench.driver()
                        .ask(
                                "Playing the finding again",
                                (session, progress) -> {
                                    requireOpen(session, setup);
                                    Audit.Replay replay = session.replaying(
                                            () -> auditOf(setup).replay(finding, progress));
                                    Recording loaded = replay.loaded()
                                            .recording()
                                            .orElseThrow()
                                            .withBookmarks(List.of(new Recording.Bookmark("differs", finding.tick())));
                                    session.compare(loaded, replay.original());
                                    return loaded;
                                },
                                loaded -> show(finding, loaded)));
    }

    private void show(Finding finding, Recording loaded) {
        Spotlight spotlight = Spotlight.of(finding, loaded.take().origin().save());
        playing = new Playing(finding, loaded.take(), spotlight.note());
        bench.viewing().play(finding.tick() - TICKS_BEFORE, finding.tick() + TICKS_AFTER);
        bench.viewing().pointAt(finding.body(), spotlight.path());
    }

    private void runMine() {
        List<Input.Timed> kept = keptInputs();
        run(session -> {
            List<Input.Timed> own = inputsOf(session);
            if (own.isEmpty() && kept.isEmpty()) {
                throw new BadInputException(
                        "There are no inputs of yours to audit. Press Reset, play with the scene's buttons"
                                + " or keys without loading a save, and ask again.");
            }
            return own.isEmpty() ? kept : own;
        });
    }

    private void run(Function<Session, List<Input.Timed>> inputsIn) {
        Setup setup = Setup.of(bench.now()).orElseThrow();
        Origin origin = Origin.fresh(setup.entry().id(), setup.options(), setup.seed());

        busyIn = bench.driver().generation();
        bench.refreshCommands();
        bench.driver()
                .ask(
                        "Auditing " + setup.entry().title(),
                        (session, progress) -> {
                            try {
                                List<Input.Timed> inputs = inputsIn.apply(session);
                                Audit.Request request = new Audit.Request(origin, null, inputs);
                                return new Result.Audited(
                                        setup,
                                        inputs,
                                        session.replaying(() -> auditOf(setup).run(request, progress)));
                            } finally {

                                SwingUtilities.invokeLater(this::ended);
                            }
                        },
                        result -> {
                            if (!result.inputs().isEmpty()) {
                                lastInputs = Map.entry(setup.entry().id(), result.inputs());
                            }
                            found.accept(result);
                        });
    }

    private void ended() {
        busyIn = -1;
        bench.refreshCommands();
    }

    private List<Input.Timed> keptInputs() {
        return lastInputs.getKey().equals(bench.now().scene().id()) ? lastInputs.getValue() : List.of();
    }

    /** Inputs that follow a load mean nothing to a fresh start. */
    private static List<Input.Timed> inputsOf(Session session) {
        Take take = session.player().take();
        return take.origin().save() == null ? take.inputs() : List.of();
    }

    /** A reload may have been waiting in the driver's queue when the user clicked. */
    private static void requireOpen(Session session, Setup setup) {
        if (!setup.entry().equals(session.scene().entry())) {
            throw new BadInputException("The scene has changed since this finding. Audit it again.");
        }
    }

    private static Audit auditOf(Setup setup) {
        return new Audit(setup.entry());
    }
}
