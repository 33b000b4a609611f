package timebox.grading;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import timebox.api.Key;
import timebox.audit.Audit;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.io.BadInputException;
import timebox.io.TextFiles;
import timebox.json.JsonBytes;
import timebox.json.JsonScalar;
import timebox.json.JsonText;
import timebox.save.FileJson;

/**
 * A run to play, and the checks that a scene must pass in it. The components are the keys of its JSON file.
 *
 * @param scene the id of the scene to take from a submission that has several
 * @param ticks the length of the run; 600 if none
 * @param seed 1 if none
 * @param limits for each submission's process
 * @param allowExemptions whether the audit lets a field that is marked {@code @Exempt} differ; false if none
 */
public record Assignment(
        @Nullable String title,
        @Nullable String scene,
        @Nullable Integer ticks,
        @Nullable Long seed,
        @Nullable Map<String, JsonScalar> options,
        @Nullable List<Move> inputs,
        List<Check> checks,
        @Nullable Limits limits,
        @Nullable Boolean allowExemptions) {

    private static final int MOST_BYTES = 1 << 20;

    /** A null for one of these is a mistake, such as an empty cell in the table that the file was made from. */
    private static final Set<String> NUMBERS_WITH_DEFAULTS =
            Set.of("weight", "tolerance", "ticks", "seed", "seconds", "megabytes");

    /** An input: the press of a button, or a key that is held for some ticks. */
    public record Move(
            int tick,
            @Nullable String press,
            @Nullable Key hold,
            @Nullable Integer ticks) {}

    /** How much processor time and heap a submission may use. */
    public record Limits(
            @Nullable Integer seconds, @Nullable Integer megabytes) {}

    /** Reads an assignment file, or refuses it with the line and the cause. */
    public static Assignment read(Path file) {
        return parse(TextFiles.nameOf(file), JsonBytes.read(file, MOST_BYTES));
    }

    /** Returns the assignment whose one check is the audit, with these presses if there are any. */
    public static Assignment auditOnly(
            @Nullable Long ticks, long seed, Map<String, String> options, List<Input.Timed> presses) {
        Audit.Request checked = new Audit.Request(Origin.fresh("", options, seed), ticks, presses);
        Map<String, JsonScalar> values = new HashMap<>();
        options.forEach((name, value) -> values.put(name, JsonScalar.of(value)));
        List<Move> moves = checked.inputs().stream()
                .map(timed -> new Move(
                        (int) Math.min(timed.tick(), Integer.MAX_VALUE),
                        ((Input.Press) timed.input()).label(),
                        null,
                        null))
                .toList();
        return new Assignment(
                null,
                null,
                ticks == null ? null : ticks.intValue(),
                seed,
                values,
                moves,
                List.of(new Check.Audit("audit", null, null)),
                null,
                null);
    }

    static Assignment parse(String name, String text) {
        try {
            Assignment assignment = FileJson.MAPPER.read(text, Assignment.class);
            JsonText.refuseNull(text, NUMBERS_WITH_DEFAULTS);
            AssignmentRules.check(assignment);
            return assignment;
        } catch (BadInputException e) {
            throw JsonText.locate(e, name, text);
        }
    }

    /** Returns the length of the run. */
    int length() {
        return ticks == null ? 600 : ticks;
    }

    Origin origin(String sceneId) {
        Map<String, String> values = new HashMap<>();
        if (options != null) {
            options.forEach((name, value) -> values.put(name, value.text()));
        }
        return Origin.fresh(sceneId, values, seed == null ? 1 : seed);
    }

    /** Returns the inputs in the order of their ticks. */
    List<Input.Timed> timedInputs() {
        List<Input.Timed> timed = new ArrayList<>();
        for (Move move :
                moves().stream().sorted(Comparator.comparingInt(Move::tick)).toList()) {
            if (move.hold() == null) {
                timed.add(new Input.Timed(move.tick(), new Input.Press(Objects.requireNonNull(move.press()))));
            } else {
                timed.add(new Input.Timed(move.tick(), new Input.MoveKey(move.hold(), true)));
                timed.add(new Input.Timed(
                        (long) move.tick() + Objects.requireNonNullElse(move.ticks(), 1),
                        new Input.MoveKey(move.hold(), false)));
            }
        }
        timed.sort(Comparator.comparingLong(Input.Timed::tick));
        return timed;
    }

    List<Move> moves() {
        return inputs == null ? List.of() : inputs;
    }

    /** Returns a check's share of 100. */
    double worth(Check check) {
        return 100 * check.share() / checks.stream().mapToDouble(Check::share).sum();
    }

    int secondsAllowed() {
        return limits == null || limits.seconds() == null ? 30 : limits.seconds();
    }

    int megabytesAllowed() {
        return limits == null || limits.megabytes() == null ? 512 : limits.megabytes();
    }
}
