package timebox.ui;

import com.google.gson.JsonObject;
import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import javax.swing.JPanel;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import timebox.api.LoadOrder;
import timebox.engine.Ordering;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.engine.frame.Frame;
import timebox.physics.Point;
import timebox.save.Patches;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.save.SaveWriter;
import timebox.source.Source;
import timebox.text.JsonPrinter;
import timebox.text.Refusal;
import timebox.timeline.Previews;
import timebox.timeline.Recording;
import timebox.ui.json.JsonDocument;
import timebox.ui.json.JsonListener;
import timebox.ui.json.JsonPanel;
import timebox.ui.session.Snapshot;
import timebox.ui.session.Viewing;
import timebox.ui.session.Walk;
import timebox.ui.session.Workbench;
import timebox.ui.timeline.TimeCommands;

/** The side panel: keeps the JSON on the moment under the cursor, and loads what the user edits there. */
@SuppressWarnings("serial")
final class SaveView extends JPanel implements JsonListener {
    private static final int LEAST_GAP = 250; // milliseconds between refreshes while things move
    private static final int CHARACTERS_PER_MILLISECOND = 1000;
    private static final String EDITED = "The edited save";

    /** A moment's text is the same for as long as these are. */
    private record Moment(Object take, long tick, boolean exact) {}

    /** What came of asking the scene: its save, or why there is none, or neither if the question was overtaken. */
    private record Answer(@Nullable Save save, List<Point> contacts, String problem) {}

    private final Workbench bench;
    private final Viewing viewing;
    private final SaveCommands saves;
    private final JsonPanel panel = new JsonPanel(this);
    private final Timer later = new Timer(LEAST_GAP, event -> refresh());
    private volatile Moment wanted = new Moment(new Object(), 0, false);
    private Moment shown = wanted;
    private @Nullable JsonDocument document;
    private String shownScene = "";
    private boolean fetching;
    private boolean previewing;
    private int generation;
    private long notBefore = System.nanoTime();

    SaveView(Workbench bench, SaveCommands saves, TimeCommands time) {
        super(new BorderLayout());
        this.bench = bench;
        this.saves = saves;
        viewing = bench.viewing();
        add(panel);
        panel.setAccessory(new CompareMenu(bench, saves, time, panel).button());
        later.setRepeats(false);
        viewing.onChange(this::refresh);
        viewing.watch(SaveView::pathToShow, path -> {
            if (path.isEmpty()) {
                panel.clearHighlight();
            } else {
                panel.reveal(path);
            }
        });
    }

    @Override
    public void clicked(List<String> path) {
        boolean body = path.size() > 1 && List.of("bodies", "spawned").contains(path.get(0));
        viewing.select(body ? path.get(1) : null);
    }

    @Override
    public void editingStarted() {
        viewing.seek(viewing.tick());
        bench.driver().tell(session -> session.setPaused(true));
    }

    @Override
    public void editingCancelled() {
        refresh();
    }

    @Override
    public void apply(String text) {
        LoadOrder order = saves.order();
        bench.unlessLost(
                bench.now().kept().lostByLoading(),
                () -> bench.driver()
                        .ask(
                                "Loading the edited save",
                                (session, progress) -> {
                                    try {
                                        Source.Saved saved =
                                                Source.Saved.of(SaveDocument.parse(EDITED, text), bench.catalog());
                                        session.load(
                                                saved,
                                                Ordering.of(
                                                        order, saved.document().save()),
                                                false);
                                        return Optional.<RuntimeException>empty();
                                    } catch (Refusal | SceneFailure e) {
                                        return Optional.of(e);
                                    }
                                },
                                refused -> refused.ifPresentOrElse(
                                        error -> panel.showError(
                                                error instanceof Refusal refusal ? refusal.line() : 0,
                                                String.valueOf(error.getMessage())
                                                        .replace(EDITED + ", line", "Line")),
                                        panel::finishEditing)));
    }

    private static List<String> pathToShow(Viewing viewing) {
        if (viewing.entry().isPresent()) {
            return viewing.entry().get().event().savePath();
        }
        return viewing.pointedAt().isEmpty()
                ? viewing.selected().map(id -> List.of("bodies", id)).orElse(List.of())
                : viewing.pointedAt();
    }

    private void refresh() {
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
            prepare(moment, () -> walk.save().text(), "The save being loaded");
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
                        (session, progress) -> {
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
                            } catch (Refusal | SceneFailure e) {
                                return new Answer(null, List.of(), String.valueOf(e.getMessage()));
                            }
                        },
                        answer -> answered(moment, answer, scrubbing));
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
            JsonObject json = new JsonObject();
            json.add("no save", Patches.MAPPER.toTree(List.of(answer.problem().split("(?<=[.:]) "))));
            prepare(moment, () -> JsonPrinter.pretty(json), "");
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
                            shown = moment;
                            panel.setStatus("Too large to show");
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
                        progress -> JsonDocument.of(Previews.of(recording, frame), null),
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
            String scene = viewing.snapshot().scene().id();
            if (!scene.equals(shownScene)) {
                shownScene = scene;
                panel.finishEditing();
                panel.stopComparing();
                panel.startOver();
            }
            shown = moment;
            document = prepared;
            panel.show(prepared);
            panel.setStatus(status);
            panel.setEditable(editable);
        }
        refresh();
    }
}
