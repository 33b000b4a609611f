package timebox.save;

import static java.util.Objects.requireNonNullElse;
import static timebox.save.FileParts.mapValues;
import static timebox.save.FileParts.orEmpty;
import static timebox.save.FileParts.unlessEmpty;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.physics.state.Counts;
import timebox.physics.state.SolverState;

/**
 * The schema of a save file, used both to write one and to read one. Each component is a key, in the order in which it
 * is written. One that is {@code @Nullable} may be left out. To add a key, add a component here, fill it in {@code of}
 * and use it in {@code toSave}.
 *
 * @param seed written as a string, because many tools round a 64-bit number; a number is read too
 */
record SaveFile(
        int format,
        String scene,
        int sceneVersion,
        JsonElement seed,
        long tick,
        @Nullable Map<String, JsonElement> options,
        @Nullable String level,
        @Nullable Map<String, ParticipantData> participants,
        @Nullable Map<String, Integer> countdowns,
        @Nullable SavedCamera camera,
        @Nullable Map<String, SavedWorld.Spawn> spawned,
        @Nullable List<String> removed,
        @Nullable Map<String, SavedWorld.SavedBody> bodies,
        @Nullable Map<String, SavedWorld.SavedJoint> joints,
        @Nullable List<String> removedJoints,
        @Nullable Patch world,
        @Nullable Map<String, LevelFile> levels,
        @Nullable Engine engine,
        @Nullable Solver solver) {
    private static final Pattern PLAIN_INTEGER = Pattern.compile("0|-?[1-9]\\d{0,9}");

    /**
     * The keys under "engine". {@link EngineState} and {@link SavedLevels} explain all but the last.
     *
     * @param verbatim the exact text of each participant whose JSON would print with other spacing or escapes
     */
    record Engine(
            @Nullable JsonElement random,
            @Nullable Counts built,
            @Nullable Counts made,
            @Nullable List<String> keys,
            EngineState.@Nullable SavedPointer pointer,
            EngineState.@Nullable Drag drag,
            @Nullable List<EngineState.Waiting> waiting,
            @Nullable Map<String, String> pickups,
            @Nullable List<String> unregistered,
            @Nullable List<String> destroyed,
            SavedLevels.@Nullable Visit visit,
            @Nullable Map<String, SavedLevels.Sprite> sprites,
            @Nullable Map<String, String> verbatim) {
        static final Engine NONE =
                new Engine(null, null, null, null, null, null, null, null, null, null, null, null, null);

        static Engine of(EngineState state, Map<String, String> verbatim) {
            return new Engine(
                    state.random() == null
                            ? null
                            : new JsonPrimitive(state.random().toString()),
                    state.built(),
                    state.made(),
                    unlessEmpty(state.keys()),
                    state.pointer(),
                    state.drag(),
                    unlessEmpty(state.waiting()),
                    unlessEmpty(state.pickups()),
                    unlessEmpty(state.unregistered()),
                    unlessEmpty(state.destroyed()),
                    state.levels().visit(),
                    unlessEmpty(state.levels().sprites()),
                    unlessEmpty(verbatim));
        }

        EngineState toState(
                Map<String, Integer> countdowns,
                @Nullable SavedCamera camera,
                String level,
                Map<String, SavedLevel> kept) {
            return new EngineState(
                    random == null ? null : whole(random, "engine", "random"),
                    built,
                    requireNonNullElse(made, Counts.NONE),
                    orEmpty(keys),
                    drag,
                    orEmpty(waiting),
                    orEmpty(pickups),
                    orEmpty(unregistered),
                    orEmpty(destroyed),
                    pointer,
                    countdowns,
                    camera,
                    new SavedLevels(level, visit, kept, orEmpty(sprites)));
        }
    }

    /**
     * The keys under "solver".
     *
     * @param fits the fingerprint of the world that the data belongs to, in hexadecimal
     * @param data the solver's bytes, deflated, as lines of Base64
     */
    record Solver(@Nullable String about, int version, String fits, List<String> data) {
        private static final int LINE_LENGTH = 96;

        static Solver of(SolverState state) {
            String base64 = Base64.getEncoder().encodeToString(Zlib.deflate(state.bytes()));
            List<String> lines = new ArrayList<>();
            for (int at = 0; at < base64.length(); at += LINE_LENGTH) {
                lines.add(base64.substring(at, Math.min(base64.length(), at + LINE_LENGTH)));
            }
            return new Solver(
                    "Contacts, their impulses, sleep and the broad phase. Unused if the bodies or joints are edited.",
                    SolverState.VERSION,
                    HexFormat.of().toHexDigits(state.fingerprint()),
                    lines);
        }

        SolverState toState() {
            if (version != SolverState.VERSION) {
                throw BadInputException.at(
                        List.of("solver", "version"),
                        "is " + version
                                + ", which this Timebox does not read. Get a newer one, or delete \"solver\" to load the rest.");
            }
            try {
                byte[] deflated = Base64.getDecoder().decode(String.join("", data));
                return new SolverState(HexFormat.fromHexDigitsToLong(fits), Zlib.inflate(deflated));
            } catch (IllegalArgumentException e) {
                String problem = e instanceof BadInputException ? ": " + e.getMessage() : "is damaged.";
                throw BadInputException.at(List.of("solver"), problem + " Delete it to load the rest.", e);
            }
        }
    }

    static SaveFile of(Save save) {
        Map<String, String> verbatim = new LinkedHashMap<>();
        Map<String, ParticipantData> participants = ParticipantData.of(save.participants(), verbatim);
        SavedLevels levels = save.engine().levels();
        SavedWorld world = save.world();
        return new SaveFile(
                Save.FORMAT,
                save.scene(),
                save.sceneVersion(),
                new JsonPrimitive(Long.toString(save.seed())),
                save.tick(),
                mapValues(save.options(), (name, value) -> optionJson(value)),
                levels.current().isEmpty() ? null : levels.current(),
                participants,
                unlessEmpty(save.engine().countdowns()),
                save.engine().camera(),
                world.spawned(),
                world.removed(),
                world.bodies(),
                unlessEmpty(world.joints()),
                unlessEmpty(world.removedJoints()),
                world.settings().equals(Patch.EMPTY) ? null : world.settings(),
                unlessEmpty(mapValues(levels.kept(), (name, level) -> LevelFile.of(level))),
                Engine.of(save.engine(), verbatim),
                save.solver() == null ? null : Solver.of(save.solver()));
    }

    /** Returns the save that this file describes, or refuses a value by its path. */
    Save toSave() {
        if (tick < 0 || tick > Save.MAX_TICK) {
            throw BadInputException.at(
                    List.of("tick"), "is " + tick + ", but must be from 0 to " + Save.MAX_TICK + ".");
        }
        if (sceneVersion < 0) {
            throw BadInputException.at(List.of("sceneVersion"), "is " + sceneVersion + ", but cannot be negative.");
        }
        Engine state = requireNonNullElse(engine, Engine.NONE);
        return new Save(
                scene,
                sceneVersion,
                whole(seed, "seed"),
                tick,
                mapValues(orEmpty(options), SaveFile::optionText),
                ParticipantData.toTexts(orEmpty(participants), orEmpty(state.verbatim())),
                new SavedWorld(
                        orEmpty(spawned),
                        orEmpty(removed),
                        orEmpty(bodies),
                        orEmpty(joints),
                        orEmpty(removedJoints),
                        requireNonNullElse(world, Patch.EMPTY)),
                state.toState(
                        FileParts.countdowns(countdowns),
                        camera,
                        requireNonNullElse(level, ""),
                        mapValues(orEmpty(levels), (name, kept) -> kept.toLevel(name))),
                solver == null ? null : solver.toState());
    }

    private static JsonElement optionJson(String value) {
        if (value.equals("true") || value.equals("false")) {
            return new JsonPrimitive(Boolean.valueOf(value));
        }
        return PLAIN_INTEGER.matcher(value).matches()
                ? new JsonPrimitive(Long.valueOf(value))
                : new JsonPrimitive(value);
    }

    private static String optionText(String name, JsonElement value) {
        if (!(value instanceof JsonPrimitive primitive)) {
            throw BadInputException.at(
                    List.of("options", name), "must be true, false, a whole number or text in quotes.");
        }
        return primitive.isNumber() ? Long.toString(whole(value, "options", name)) : primitive.getAsString();
    }

    /** Reads a 64-bit integer that is written as a number or as a string. */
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
        return FileJson.MAPPER.fromTree(json, long.class, path);
    }
}
