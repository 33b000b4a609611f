package timebox.ui;

import java.awt.BorderLayout;
import java.awt.event.HierarchyEvent;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;
import timebox.session.Message;
import timebox.session.Messages;
import timebox.session.Playhead;
import timebox.session.SaveDisplay;
import timebox.session.Saves;
import timebox.session.Selection;
import timebox.session.Transport;
import timebox.ui.json.JsonDocument;
import timebox.ui.json.JsonListener;
import timebox.ui.json.JsonPanel;

/** The side panel: shows the save of the moment under the playhead, and loads what the user edits there. */
@SuppressWarnings("serial")
final class SaveView extends JPanel implements JsonListener, SaveDisplay<JsonDocument> {
    private final Playhead playhead;
    private final Selection selection;
    private final Saves saves;
    private final Transport transport;
    private final Messages messages;
    private final CanvasPane canvas;
    private final JsonPanel panel = new JsonPanel(this);
    private String shownScene = "";
    private List<String> highlighted = List.of();

    SaveView(
            Playhead playhead,
            Selection selection,
            Saves saves,
            Transport transport,
            Messages messages,
            CanvasPane canvas) {
        super(new BorderLayout());
        this.playhead = playhead;
        this.selection = selection;
        this.saves = saves;
        this.transport = transport;
        this.messages = messages;
        this.canvas = canvas;
        add(panel);
        saves.protectEdit(panel::isEditing, panel::finishEditing);
        playhead.onChange(this::highlight);
        selection.onChange(this::highlight);
        addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0 && isShowing()) {
                playhead.refresh();
                // It could not scroll while it was hidden, and has its size only after the next layout.
                SwingUtilities.invokeLater(() -> panel.reveal(highlighted));
            }
        });
    }

    JsonPanel panel() {
        return panel;
    }

    @Override
    public JsonDocument prepare(String text, @Nullable JsonDocument earlier) {
        return JsonDocument.of(text, earlier);
    }

    @Override
    public void show(JsonDocument save, String status, boolean loadable) {
        String scene = playhead.snapshot().scene().id();
        if (!scene.equals(shownScene)) {
            shownScene = scene;
            panel.startOver();
            highlighted = List.of();
        }
        panel.show(save);
        panel.setStatus(status);
        panel.setEditable(loadable);
        highlight();
    }

    /** The replay that makes a recorded frame's save finds its contacts too. */
    @Override
    public boolean isNeeded() {
        return isShowing() || canvas.shows("contacts");
    }

    @Override
    public void clicked(List<String> path) {
        boolean body = path.size() > 1 && List.of("bodies", "spawned").contains(path.get(0));
        selection.select(body ? path.get(1) : null);
    }

    @Override
    public void editingStarted() {
        messages.dismiss();
        transport.pause();
    }

    @Override
    public void editingEnded() {
        canvas.view().requestFocusInWindow(); // Otherwise Space would press Edit again, instead of playing.
    }

    @Override
    public void apply(String text) {
        saves.loadEdited(text)
                .thenRun(panel::finishEditing)
                .onFailure(error -> panel.showError(
                        error instanceof BadInputException refusal ? refusal.line() : 0,
                        Message.error(error).text().replace(Saves.EDITED + ", line", "Line")));
    }

    private void highlight() {
        List<String> path = selection.highlightedPath();
        if (path.equals(highlighted)) {
            return;
        }
        highlighted = path;
        if (path.isEmpty()) {
            panel.clearHighlight();
        } else {
            panel.reveal(path);
        }
    }
}
