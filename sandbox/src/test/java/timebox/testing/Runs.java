package timebox.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import timebox.api.LoadOrder;
import timebox.api.ScenePlugin;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.json.JsonPrinter;
import timebox.json.JsonText;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.save.SaveWriter;

/** Steps, saves and loads runs for tests. Every load goes through the save's text. */
public final class Runs {
    private Runs() {}

    /** Returns the events of the ticks played. */
    public static List<Event> play(Run run, int ticks) {
        List<Event> events = new ArrayList<>();
        for (int i = 0; i < ticks; i++) {
            run.step(List.of());
            events.addAll(events(run));
        }
        return events;
    }

    /** Plays one tick, and returns its events. */
    public static List<Event> press(Run run, String label) {
        run.step(List.of(new Input.Press(label)));
        return events(run);
    }

    public static List<Event> events(Run run) {
        return run.journal().stream().map(Entry::event).toList();
    }

    public static List<String> notices(Run run) {
        return events(run).stream()
                .filter(Event.Notice.class::isInstance)
                .map(Event::caption)
                .toList();
    }

    public static String text(Run run) {
        return SaveWriter.pretty(run.save());
    }

    /** Returns a save's text after a change to its JSON. */
    public static String edited(Run run, Consumer<JsonObject> edit) {
        JsonObject json = JsonText.parse(text(run)).getAsJsonObject();
        edit.accept(json);
        return JsonPrinter.pretty(json);
    }

    public static Run load(Supplier<ScenePlugin> scenes, String text, LoadOrder order) {
        SaveDocument document = SaveDocument.parse("slot.json", text);
        Save save = document.save();
        return document.loading(() -> Run.start(scenes, Origin.load(save, Ordering.of(order, save))));
    }

    /** Plays both runs on, and requires that they stay the same to the bit. */
    public static void assertSameFuture(Run original, Run loaded, int ticks) {
        assertThat(notices(loaded)).isEmpty();
        assertThat(play(loaded, ticks)).isEqualTo(play(original, ticks));
        assertThat(text(loaded)).isEqualTo(text(original));
    }
}
