package timebox.ui.json;

import java.util.List;

/** Is told what the user does in a {@link JsonPanel}, on the Swing thread. */
public interface JsonListener {
    /** A value was clicked. The path is its keys, with "[index]" for a place in a list. */
    void clicked(List<String> path);

    /** The user began to edit. Documents are held back until the edit is finished or cancelled. */
    void editingStarted();

    /** The user wants this text loaded. Answer with {@link JsonPanel#finishEditing} or {@link JsonPanel#showError}. */
    void apply(String text);

    /** The edit was loaded or given up, and the panel shows the latest document again. */
    void editingEnded();
}
