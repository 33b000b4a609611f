package timebox.ui;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import timebox.engine.Run;
import timebox.frame.Frame;
import timebox.physics.state.Point;
import timebox.save.FileJson;
import timebox.save.Save;
import timebox.save.SaveWriter;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.SavePreview;
import timebox.ui.json.JsonDocument;
import timebox.ui.session.Message;
import timebox.ui.session.Session;
import timebox.ui.session.Snapshot;
import timebox.ui.session.Viewing;
import timebox.ui.session.Walk;
import timebox.ui.session.Workbench;

/** Keeps fetching the save of the moment under the cursor, with a preview while that moves or takes long. */
final class SaveFeed {
    private static final int LEAST_GAP = 250; // milliseconds between refreshes while things move
    private static final int CHARACTERS_PER_MILLISECOND = 1000;

    interface Display {
        void show(JsonDocument document, String status, boolean editable);
    }

    /** A moment's text is the same for as long as these are. */
    private record Moment(Object take, long tick, boolean exact) {}

    /** What came of asking the scene: its save, or why there is none, or neither if the question was overtaken. */
    private record Answer(@Nullable Save save, List<Point> contacts, String problem) {}

    private final Workbench bench;
    private final Viewing viewing;
    private final Display display;
    private final Timer later = new Timer(LEAST_GAP, event -> refresh());
    private volatile Moment wanted = new Moment(new Object(), 0, false);
    private Moment shown = wanted;
    private @Nullable JsonDocument document;
    private String shownScene = "";
    private boolean fetching;
    private boolean previewing;
    private int generation;
    private long notBefore = System.nanoTime();

    SaveFeed(Workbench bench, Display display) {
        this.bench = bench;
        this.display = display;
        viewing = bench.viewing();
        later.setRepeats(false);
    }

    void refresh() {
        Snapshot now = viewing.snapshot();
        Walk walk = now.walk();
        boolean exact =
                !now.isScrubbing() || (!viewing.isMoving() && now.scene().entry() != null);
        Moment moment = new Moment(walk != null ? walk : now.take(), viewing.tick(), exact);
        wanted = moment;
        if (generation != bench.driver().generation()) {
            generation = bench.driver().generation();
            fetching = false;
        }
        if (moment.equals(shown) || (now.failed() && !now.isScrubbing())) {
            return;
        }
        boolean sameTake = moment.take().equals(shown.take());
        long wait = (notBefore - System.nanoTime()) / 1_000_000;
        if (viewing.isMoving() && sameTake && wait > 0) {
            later.setInitialDelay((int) wait + 1);
            later.start();
        } else if (!exact) {
            preview(moment, "Preview, frame " + moment.tick());
        } else if (fetching) {
            previewIfSlow(moment);
        } else if (walk != null) {
            fetching = true;
            prepare(moment, () -> walk.save().text(), "Save being loaded");
        } else {
            fetch(moment, now.isScrubbing());
        }
    }

    private void fetch(Moment moment, boolean scrubbing) {
        fetching = true;
        // A large save is refreshed more rarely, so that it takes a small share of the time.
        int gap = Math.max(
                LEAST_GAP, scrubbing || document == null ? 0 : document.text().length() / CHARACTERS_PER_MILLISECOND);
        notBefore = System.nanoTime() + gap * 1_000_000L;
        later.setInitialDelay(LEAST_GAP + 1);
        later.restart();
        bench.driver()
                .ask(
                        "",
                        (session, progress) -> saveAt(moment, scrubbing, session, progress),
                        answer -> answered(moment, answer, scrubbing));
    }

    /** Runs on the scene's thread, and always answers: until it has, no other save is asked for. */
    private Answer saveAt(Moment moment, boolean scrubbing, Session session, Progress progress) {
        try {
            Run run = session.runAt(moment.tick(), (done, total) -> {
                progress.report(done, total);
                if (!moment.equals(wanted) || bench.driver().isInDemand()) {
                    throw new CancellationException();
                }
            });
            return new Answer(run.save(), scrubbing ? run.contactPoints() : List.of(), "");
        } catch (CancellationException overtaken) {
            return new Answer(null, List.of(), "");
        } catch (RuntimeException | OutOfMemoryError e) {
            return new Answer(null, List.of(), Message.error(e).text());
        }
    }

    private void answered(Moment moment, Answer answer, boolean scrubbing) {
        Save save = answer.save();
        if (save != null && moment.take().equals(wanted.take())) {
            if (scrubbing) {
                viewing.setContacts(save.tick(), answer.contacts());
            }
            prepare(
                    new Moment(moment.take(), save.tick(), true),
                    () -> SaveWriter.pretty(save),
                    (scrubbing ? "Save, frame " : "Live save, frame ") + save.tick());
        } else if (!answer.problem().isEmpty() && moment.equals(wanted)) {
            List<String> sentences = List.of(answer.problem().split("(?<=[.:]) "));
            prepare(moment, () -> FileJson.MAPPER.writePretty(Map.of("no save", sentences)), "");
        } else {
            fetching = false;
            refresh();
        }
    }

    /** An empty status stands for a save that could not be had. */
    private void prepare(Moment moment, Supplier<String> text, String status) {
        JsonDocument earlier =
                shown.exact() && shownScene.equals(viewing.snapshot().scene().id()) && !(moment.take() instanceof Walk)
                        ? document
                        : null;
        bench.tasks()
                .run(
                        "",
                        progress -> JsonDocument.of(text.get(), earlier),
                        prepared -> {
                            fetching = false;
                            show(moment, prepared, status.isEmpty() ? "Cannot be saved" : status, !status.isEmpty());
                        },
                        error -> {
                            fetching = false;
                            show(moment, JsonDocument.of("{}", null), "Too large to show", false);
                        });
    }

    private void previewIfSlow(Moment moment) {
        if (viewing.snapshot().isScrubbing() && System.nanoTime() - notBefore > 0) {
            preview(new Moment(moment.take(), moment.tick(), false), "Preview, replaying to " + moment.tick());
        }
    }

    private void preview(Moment moment, String status) {
        Recording recording = viewing.scrubbed().orElse(null);
        if (previewing || recording == null || moment.equals(shown)) {
            return;
        }
        previewing = true;
        notBefore = System.nanoTime() + LEAST_GAP / 2 * 1_000_000L;
        Frame frame = viewing.frame();
        bench.tasks()
                .run(
                        "",
                        progress -> JsonDocument.of(SavePreview.of(recording, frame), null),
                        prepared -> {
                            previewing = false;
                            if (shown.equals(wanted)) {
                                return; // The exact save has come first.
                            }
                            show(moment, prepared, status, false);
                        },
                        error -> previewing = false);
    }

    private void show(Moment moment, JsonDocument prepared, String status, boolean editable) {
        if (moment.take().equals(wanted.take())) {
            shownScene = viewing.snapshot().scene().id();
            shown = moment;
            document = prepared;
            display.show(prepared, status, editable);
        }
        refresh();
    }
}
