package timebox.timeline;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Optional;
import org.jbox2d.dynamics.BodyType;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Picture;
import timebox.json.JsonPrinter;
import timebox.json.JsonText;
import timebox.save.SaveWriter;

/** An approximate save, made from a recorded frame alone. It is shown while the exact one is not available. */
public final class SavePreview {
    private SavePreview() {}

    /** Returns JSON in the shape of a save, with the machines and the rounded poses. It cannot be loaded. */
    public static String of(Recording recording, Frame frame) {
        JsonObject root = new JsonObject();
        root.addProperty("preview", "rounded; not a save");
        root.addProperty("scene", recording.take().origin().scene());
        root.addProperty("sceneVersion", recording.about().sceneVersion());
        root.addProperty("seed", Long.toString(recording.take().origin().seed()));
        root.addProperty("tick", frame.tick());
        JsonObject participants = new JsonObject();
        for (Inspection.Machine machine : frame.inspection().machines()) {
            if (!machine.saveId().isEmpty()) {
                JsonObject saved = new JsonObject();
                saved.addProperty("state", machine.current());
                Optional<JsonObject> nested = JsonText.asObject(machine.data(), SaveWriter.MAX_DATA_DEPTH - 1);
                saved.add("data", nested.isPresent() ? nested.get() : new JsonPrimitive(machine.data()));
                participants.add(machine.saveId(), saved);
            }
        }
        root.add("participants", participants);
        JsonObject bodies = new JsonObject();
        Picture picture = frame.picture();
        for (int i = 0; i < picture.figures().size(); i++) {
            if (picture.figures().get(i).type() != BodyType.STATIC) {
                JsonArray position = new JsonArray();
                position.add(rounded(picture.x(i)));
                position.add(rounded(picture.y(i)));
                JsonObject body = new JsonObject();
                body.add("position", position);
                body.add("angle", rounded(picture.angle(i)));
                body.add("scale", rounded(picture.scale(i)));
                bodies.add(picture.figures().get(i).id(), body);
            }
        }
        root.add("bodies", bodies);
        return JsonPrinter.pretty(root);
    }

    private static JsonElement rounded(float value) {
        return JsonText.number((float) (Math.rint(value * 1000.0) / 1000));
    }
}
