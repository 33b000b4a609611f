package timebox.save;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import timebox.io.BadInputException;
import timebox.json.JsonText;
import timebox.physics.PhysicsWorld;

/** Reads a save from JSON. A part that does not fit {@link SaveFile} is refused by its path. */
public final class SaveReader {
    private static final Map<String, Integer> LIMITS =
            Map.of("bodies", PhysicsWorld.MAX_BODIES, "spawned", PhysicsWorld.MAX_BODIES);

    private SaveReader() {}

    public static Save read(String text) {
        JsonElement json = JsonText.parse(text, LIMITS);
        checkFormat(json);
        return FileJson.MAPPER.fromTree(json, SaveFile.class).toSave();
    }

    /** Checks the format's version before anything else, since a newer format may have keys that are unknown here. */
    private static void checkFormat(JsonElement json) {
        if (!(json instanceof JsonObject root) || !(root.has("format") || root.has("scene"))) {
            throw new BadInputException(
                    "this is JSON, but not a Timebox save, which is an object with the keys \"format\" and \"scene\".");
        }
        int format =
                root.has("format") ? FileJson.MAPPER.fromTree(root.get("format"), int.class, "format") : Save.FORMAT;
        if (format > Save.FORMAT) {
            throw BadInputException.at(
                    List.of("format"),
                    "is " + format + ", which is newer than this Timebox reads (" + Save.FORMAT
                            + "). Get a newer Timebox.");
        }
        if (format < 1) {
            throw BadInputException.at(List.of("format"), "is " + format + ", but formats count from 1.");
        }
    }
}
