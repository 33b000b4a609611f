package timebox.ui.code;

import java.awt.Desktop;
import java.awt.Insets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javax.swing.JButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import timebox.catalog.SourceText;
import timebox.session.BackgroundTasks;
import timebox.session.Message;
import timebox.session.Messages;
import timebox.session.SceneSources;
import timebox.ui.kit.Ui;

/** Opens the file that a panel shows in the user's own editor, and leads back from a copy to the original. */
@SuppressWarnings("serial")
public final class EditButtons extends JPanel {
    private final SceneSources sources;
    private final BackgroundTasks tasks;
    private final Messages messages;
    private final JButton edit = Ui.named(Ui.button("Edit", this::edit), "code-edit", "Edit the file");
    private final JButton original;
    private @Nullable SourceText shown;

    public EditButtons(SceneSources sources, BackgroundTasks tasks, Messages messages) {
        super(new MigLayout("insets 0, gap 4, hidemode 3, novisualpadding"));
        this.sources = sources;
        this.tasks = tasks;
        this.messages = messages;
        original = Ui.named(Ui.button("Original", sources::useOriginal), "code-original", "Go back to the original");
        original.setToolTipText("Replay the run with the scene as it came. Your copy stays on disk.");
        edit.setEnabled(false);
        for (JButton button : List.of(original, edit)) {
            button.setMargin(new Insets(1, 8, 1, 8));
            add(button);
        }
    }

    void setSource(@Nullable SourceText source) {
        original.setVisible(sources.isCopy());
        if (!Objects.equals(source, shown)) {
            shown = source;
            edit.setText(source != null && source.file() == null ? "Edit a copy" : "Edit");
            edit.setToolTipText("Open it in your own editor. Each time you save it, Timebox replays the run.");
            edit.setEnabled(source != null && sources.canEdit(source));
        }
    }

    private void edit() {
        if (shown != null) {
            sources.fileToEdit(shown)
                    .thenCompose(file -> tasks.call("", progress -> open(file)))
                    .thenAccept(messages::post);
        }
    }

    private static Message open(Path file) {
        String then = " Each time you save it, Timebox replays the run.";
        try {
            Desktop desktop = Desktop.getDesktop();
            if (desktop.isSupported(Desktop.Action.EDIT)) {
                desktop.edit(file.toFile());
            } else {
                desktop.open(file.toFile());
            }
            return Message.info("Editing " + file + "." + then);
        } catch (IOException | UnsupportedOperationException | IllegalArgumentException noEditor) {
            return Message.notice(
                    "This system has no editor set for .java files. Open " + file + " in any text editor." + then);
        }
    }
}
