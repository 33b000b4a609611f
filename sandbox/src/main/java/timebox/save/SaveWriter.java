package timebox.save;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import timebox.io.AtomicFiles;
import timebox.io.BadInputException;
import timebox.json.JsonPrinter;
import timebox.json.JsonText;
import timebox.physics.state.Point;
import timebox.physics.state.SolverState;

/** Writes a save as JSON, in the order in which people want to read it: participants first, and the solver last. */
public final class SaveWriter {
    /** How deep a participant's text may nest and still fit inside a save. */
    public static final int MAX_DATA_DEPTH = JsonText.MAX_DEPTH - 2;

    private static final int SOLVER_LINE = 96; // characters
    private static final Pattern PLAIN_INTEGER = Pattern.compile("0|-?[1-9]\\d{0,9}");

    private SaveWriter() {}

    /** Returns the text of a save file. */
    public static String pretty(Save save) {
        return JsonPrinter.pretty(tree(save));
    }

    /** Returns the same JSON with no spaces, for a keyframe. */
    public static String compact(Save save) {
        return JsonPrinter.compact(tree(save));
    }

    /** Writes a save file, keeping the one that it replaces as a backup. */
    public static void write(Save save, Path file) {
        byte[] bytes = pretty(save).getBytes(StandardCharsets.UTF_8);
        if (bytes.length > Save.MAX_BYTES) {
            throw new BadInputException("This save would take " + (bytes.length >> 20)
                    + " MiB, and the limit is 64 MiB. Nothing was written.");
        }
        AtomicFiles.writeWithBackup(file, out -> out.write(bytes));
    }

    private static JsonObject tree(Save save) {
        JsonObject root = new JsonObject();
        root.addProperty("format", Save.FORMAT);
        root.addProperty("scene", save.scene());
        root.addProperty("sceneVersion", save.sceneVersion());
        root.addProperty("seed", Long.toString(save.seed())); // Many tools round a 64-bit number.
        root.addProperty("tick", save.tick());
        root.add("options", object(save.options(), SaveWriter::option));

        JsonObject verbatim = new JsonObject();
        JsonObject participants = new JsonObject();
        save.participants().forEach((id, text) -> {
            Optional<JsonObject> nested = JsonText.asObject(text, MAX_DATA_DEPTH);
            participants.add(id, nested.isPresent() ? nested.get() : new JsonPrimitive(text));
            if (nested.isPresent() && !JsonPrinter.compact(nested.get()).equals(text)) {
                verbatim.addProperty(id, text);
            }
        });
        root.add("participants", participants);

        SavedWorld world = save.world();
        root.add("spawned", object(world.spawned(), Patches.MAPPER::toTree));
        root.add("removed", Patches.MAPPER.toTree(world.removed()));
        root.add("bodies", object(world.bodies(), SaveWriter::body));
        addUnlessEmpty(root, "joints", object(world.joints(), SaveWriter::joint));
        addUnlessEmpty(root, "removedJoints", Patches.MAPPER.toTree(world.removedJoints()));
        addUnlessEmpty(root, "world", world.settings());

        JsonObject engine = new JsonObject();
        Patches.MAPPER
                .toTree(save.engine())
                .getAsJsonObject()
                .asMap()
                .forEach((key, value) -> addUnlessEmpty(engine, key, value));
        if (save.engine().random() != null) {
            engine.addProperty("random", save.engine().random().toString());
        }
        addUnlessEmpty(engine, "verbatim", verbatim);
        root.add("engine", engine);
        if (save.solver() != null) {
            root.add("solver", solver(save.solver()));
        }
        return root;
    }

    private static JsonElement option(String value) {
        if (value.equals("true") || value.equals("false")) {
            return new JsonPrimitive(Boolean.valueOf(value));
        }
        return PLAIN_INTEGER.matcher(value).matches()
                ? new JsonPrimitive(Long.valueOf(value))
                : new JsonPrimitive(value);
    }

    // Bodies and joints are written by hand, because Gson would drop the nulls inside their patches.

    private static JsonElement body(SavedWorld.SavedBody body) {
        JsonObject json = new JsonObject();
        addIfAny(json, "position", body.position(), SaveWriter::point);
        addIfAny(json, "angle", body.angle(), JsonText::number);
        addIfAny(json, "velocity", body.velocity(), SaveWriter::point);
        addIfAny(json, "spin", body.spin(), JsonText::number);
        addIfAny(json, "scale", body.scale(), JsonText::number);
        addIfAny(json, "settings", body.settings(), patch -> patch);
        addIfAny(json, "fixtures", body.fixtures(), SaveWriter::array);
        addIfAny(json, "look", body.look(), patch -> patch);
        return json;
    }

    private static JsonElement joint(SavedWorld.SavedJoint joint) {
        JsonObject json = Patches.MAPPER.toTree(joint).getAsJsonObject();
        json.add("settings", joint.settings());
        return json;
    }

    private static JsonElement solver(SolverState solver) {
        String data = Base64.getEncoder().encodeToString(Zlib.deflate(solver.bytes()));
        JsonArray lines = new JsonArray();
        for (int at = 0; at < data.length(); at += SOLVER_LINE) {
            lines.add(data.substring(at, Math.min(data.length(), at + SOLVER_LINE)));
        }
        JsonObject json = new JsonObject();
        json.addProperty(
                "about",
                "Contacts, their impulses, sleep and the broad phase. Unused if the bodies or joints are edited.");
        json.addProperty("version", SolverState.VERSION);
        json.addProperty("fits", HexFormat.of().toHexDigits(solver.fingerprint()));
        json.add("data", lines);
        return json;
    }

    private static JsonElement point(Point point) {
        return array(List.of(JsonText.number(point.x()), JsonText.number(point.y())));
    }

    private static JsonElement array(List<? extends JsonElement> items) {
        JsonArray array = new JsonArray(items.size());
        items.forEach(array::add);
        return array;
    }

    private static <T> JsonObject object(Map<String, T> members, Function<T, JsonElement> toJson) {
        JsonObject object = new JsonObject();
        members.forEach((key, value) -> object.add(key, toJson.apply(value)));
        return object;
    }

    private static <T> void addIfAny(
            JsonObject object, String key, @Nullable T value, Function<T, JsonElement> toJson) {
        if (value != null) {
            object.add(key, toJson.apply(value));
        }
    }

    private static void addUnlessEmpty(JsonObject object, String key, JsonElement value) {
        if (!(value instanceof JsonObject members && members.isEmpty())
                && !(value instanceof JsonArray items && items.isEmpty())) {
            object.add(key, value);
        }
    }
}
