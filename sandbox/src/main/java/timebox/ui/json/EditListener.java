package timebox.ui.json;

import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;

/** Runs an action after each insertion or removal. */
record EditListener(Runnable action) implements DocumentListener {
    @Override
    public void insertUpdate(DocumentEvent event) {
        action.run();
    }

    @Override
    public void removeUpdate(DocumentEvent event) {
        action.run();
    }

    @Override
    public void changedUpdate(DocumentEvent event) {
        // Only the highlighting changed.
    }
}
