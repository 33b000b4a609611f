package timebox.ui;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import timebox.catalog.Source;
import timebox.engine.Ordering;
import timebox.engine.SceneFailure;
import timebox.io.BadInputException;
import timebox.save.SaveDocument;
import timebox.ui.json.JsonDocument;
import timebox.ui.json.JsonListener;
import timebox.ui.json.JsonPanel;
import timebox.ui.session.Message;
import timebox.ui.session.Viewing;
import timebox.ui.session.Workbench;
import timebox.ui.timeline.TimeCommands;

/** The side panel: shows the save of the moment under the cursor, and loads what the user edits there. */
@SuppressWarnings("serial")
final class SaveView extends JPanel implements JsonListener {
    private static final String EDITED = "The edited save";

    private final Workbench bench;
    private final Viewing viewing;
    private final SaveCommands saves;
    private final JComponent canvas;
    private final JsonPanel panel = new JsonPanel(this);
    private String shownScene = "";

    SaveView(Workbench bench, SaveCommands saves, TimeCommands time, JComponent canvas) {
        super(new BorderLayout());
        this.bench = bench;
        this.saves = saves;
        this.canvas = canvas;
        viewing = bench.viewing();
        add(panel);
        panel.setAccessory(new CompareMenu(bench, saves, time, panel).button());
        viewing.onChange(new SaveFeed(bench, this::show)::refresh);
        bench.losses().guardEdit(panel::isEditing, panel::finishEditing);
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
        bench.tell(Message.CLEAR);
        viewing.seek(viewing.tick());
        bench.driver().tell(session -> session.setPaused(true));
    }

    @Override
    public void editingEnded() {
        canvas.requestFocusInWindow(); // Or the Space that is meant to play would begin another edit.
    }

    @Override
    public void apply(String text) {
        bench.tasks()
                .run(
                        "Reading the edited save",
                        progress -> Source.Saved.of(SaveDocument.parse(EDITED, text), bench.catalog()),
                        this::load,
                        this::mark);
    }

    private static List<String> pathToShow(Viewing viewing) {
        if (viewing.entry().isPresent()) {
            return viewing.entry().get().event().savePath();
        }
        return viewing.pointedAt().isEmpty()
                ? viewing.selected().map(id -> List.of("bodies", id)).orElse(List.of())
                : viewing.pointedAt();
    }

    private void show(JsonDocument document, String status, boolean editable) {
        String scene = viewing.snapshot().scene().id();
        if (!scene.equals(shownScene)) {
            shownScene = scene;
            panel.startOver();
        }
        panel.show(document);
        panel.setStatus(status);
        panel.setEditable(editable);
    }

    private void load(Source.Saved saved) {
        Ordering ordering = Ordering.of(saves.order(), saved.document().save());
        bench.unlessLost(
                bench.losses().byLoading(saved),
                () -> bench.driver()
                        .ask(
                                "Loading the edited save",
                                (session, progress) -> {
                                    try {
                                        session.load(saved, ordering, false);
                                        return Optional.<RuntimeException>empty();
                                    } catch (BadInputException | SceneFailure e) {
                                        return Optional.of(e);
                                    }
                                },
                                refused -> refused.ifPresentOrElse(this::mark, panel::finishEditing)));
    }

    private void mark(Throwable error) {
        panel.showError(
                error instanceof BadInputException refusal ? refusal.line() : 0,
                Message.error(error).text().replace(EDITED + ", line", "Line"));
    }
}
