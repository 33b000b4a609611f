package timebox.save;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Base64;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.json.JsonPrinter;
import timebox.json.JsonText;
import timebox.physics.PhysicsWorld;
import timebox.physics.state.Counts;
import timebox.physics.state.SolverState;

/** Reads a save from JSON, and refuses by path whatever is not of a save's form. */
public final class SaveReader {
    private record Document(
            int format,
            String scene,
            int sceneVersion,
            JsonElement seed,
            long tick,
            @Nullable Map<String, JsonElement> options,
            @Nullable Map<String, JsonElement> participants,
            @Nullable Map<String, SavedWorld.Spawn> spawned,
            @Nullable List<String> removed,
            @Nullable Map<String, SavedWorld.SavedBody> bodies,
            @Nullable Map<String, SavedWorld.SavedJoint> joints,
            @Nullable List<String> removedJoints,
            @Nullable JsonObject world,
            @Nullable Engine engine,
            @Nullable Solver solver) {}

    private record Engine(
            @Nullable JsonElement random,
            @Nullable Counts built,
            @Nullable Counts made,
            @Nullable List<String> keys,
            EngineState.@Nullable Drag drag,
            @Nullable List<EngineState.Waiting> waiting,
            @Nullable Map<String, String> pickups,
            @Nullable List<String> unregistered,
            @Nullable List<String> destroyed,
            @Nullable Map<String, String> verbatim) {
        static final Engine NONE = new Engine(null, null, null, null, null, null, null, null, null, null);
    }

    private record Solver(@Nullable String about, int version, String fits, List<String> data) {}

    private static final Map<String, Integer> LIMITS =
            Map.of("bodies", PhysicsWorld.MAX_BODIES, "spawned", PhysicsWorld.MAX_BODIES);

    private SaveReader() {}

    public static Save read(String text) {
        JsonElement json = JsonText.parse(text, LIMITS);
        checkFormat(json);
        Document document = Patches.read(json, Document.class);
        if (document.tick() < 0 || document.tick() > Save.MAX_TICK) {
            throw BadInputException.at(
                    List.of("tick"), "is " + document.tick() + ", but must be from 0 to " + Save.MAX_TICK + ".");
        }
        if (document.sceneVersion() < 0) {
            throw BadInputException.at(
                    List.of("sceneVersion"), "is " + document.sceneVersion() + ", but cannot be negative.");
        }
        Engine engine = Objects.requireNonNullElse(document.engine(), Engine.NONE);
        Map<String, String> options = new LinkedHashMap<>();
        orEmpty(document.options()).forEach((name, value) -> options.put(name, option(name, value)));
        Map<String, String> participants = new LinkedHashMap<>();
        orEmpty(document.participants())
                .forEach((id, data) -> participants.put(
                        id, participant(id, data, orEmpty(engine.verbatim()).get(id))));
        return new Save(
                document.scene(),
                document.sceneVersion(),
                whole(document.seed(), "seed"),
                document.tick(),
                options,
                participants,
                new SavedWorld(
                        orEmpty(document.spawned()),
                        orEmpty(document.removed()),
                        orEmpty(document.bodies()),
                        orEmpty(document.joints()),
                        orEmpty(document.removedJoints()),
                        Objects.requireNonNullElseGet(document.world(), JsonObject::new)),
                new EngineState(
                        engine.random() == null ? null : whole(engine.random(), "engine", "random"),
                        engine.built(),
                        Objects.requireNonNullElse(engine.made(), Counts.NONE),
                        orEmpty(engine.keys()),
                        engine.drag(),
                        orEmpty(engine.waiting()),
                        orEmpty(engine.pickups()),
                        orEmpty(engine.unregistered()),
                        orEmpty(engine.destroyed())),
                document.solver() == null ? null : solver(document.solver()));
    }

    /** The format comes first, since a newer one may well have keys that this one does not know. */
    private static void checkFormat(JsonElement json) {
        if (!(json instanceof JsonObject root) || !(root.has("format") || root.has("scene"))) {
            throw new BadInputException(
                    "this is JSON, but not a Timebox save, which is an object with the keys \"format\" and \"scene\".");
        }
        int format = root.has("format") ? Patches.read(root.get("format"), int.class, "format") : Save.FORMAT;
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

    private static long whole(JsonElement json, String... path) {
        if (json instanceof JsonPrimitive text && text.isString()) {
            try {
                return Long.parseLong(text.getAsString());
            } catch (NumberFormatException e) {
                throw BadInputException.at(
                        List.of(path),
                        "is " + Names.quote(text.getAsString()) + ", but must be a whole number of 64 bits.");
            }
        }
        return Patches.read(json, long.class, path);
    }

    private static String option(String name, JsonElement value) {
        if (!(value instanceof JsonPrimitive primitive)) {
            throw BadInputException.at(
                    List.of("options", name), "must be true, false, a whole number or text in quotes.");
        }
        return primitive.isNumber() ? Long.toString(whole(value, "options", name)) : primitive.getAsString();
    }

    /** A participant gets back the very text that it gave, spaces and all, unless the nested copy has been edited. */
    private static String participant(String id, JsonElement data, @Nullable String verbatim) {
        if (data instanceof JsonPrimitive text && text.isString()) {
            return text.getAsString();
        }
        if (!data.isJsonObject()) {
            throw BadInputException.at(List.of("participants", id), "must be an object in { }, or text in quotes.");
        }
        if (verbatim != null
                && JsonText.asObject(verbatim, SaveWriter.MAX_DATA_DEPTH)
                        .map(JsonPrinter::sorted)
                        .equals(Optional.of(JsonPrinter.sorted(data)))) {
            return verbatim;
        }
        return JsonPrinter.compact(data);
    }

    private static SolverState solver(Solver solver) {
        if (solver.version() != SolverState.VERSION) {
            throw BadInputException.at(
                    List.of("solver", "version"),
                    "is " + solver.version()
                            + ", which this Timebox does not read. Get a newer one, or delete \"solver\" to load the rest.");
        }
        try {
            byte[] deflated = Base64.getDecoder().decode(String.join("", solver.data()));
            return new SolverState(HexFormat.fromHexDigitsToLong(solver.fits()), Zlib.inflate(deflated));
        } catch (IllegalArgumentException e) {
            String problem = e instanceof BadInputException ? ": " + e.getMessage() : "is damaged.";
            throw BadInputException.at(List.of("solver"), problem + " Delete it to load the rest.", e);
        }
    }

    private static <T> List<T> orEmpty(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }

    private static <T> Map<String, T> orEmpty(@Nullable Map<String, T> map) {
        return map == null ? Map.of() : map;
    }
}
