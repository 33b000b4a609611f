package timebox.testing;

import timebox.api.SaveParticipant;
import timebox.api.Stage;

/** A participant that saves one piece of text. */
public class Note implements SaveParticipant {
    private final String id;
    public String text;

    public Note(Stage stage, String id, String text) {
        this.id = id;
        this.text = text;
        stage.saves().register(this);
    }

    @Override
    public String getSaveId() {
        return id;
    }

    @Override
    public String serializeState() {
        return text;
    }

    @Override
    public void restoreState(String data) {
        text = data;
    }
}
