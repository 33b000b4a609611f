package timebox.audit;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import timebox.engine.Input;
import timebox.engine.SceneInfo;

/**
 * The runs that an audit plays: the inputs that it was given, else those of the demos, else seeded presses.
 *
 * @param given whether the user chose them, so that a press that finds no button is a mistake
 */
record Scripts(List<Script> all, boolean given, List<String> notes) {
    private static final long USUAL_TICKS = 600;
    private static final long TICKS_AFTER_LAST_INPUT = 120;

    /** Each is played twice before any load, and that has to leave most of the ticks for the loads. */
    private static final int MOST_DEMOS = 8;

    static Scripts of(Audit.Request request, SceneInfo scene) {
        long first = request.origin().tick();
        if (!request.inputs().isEmpty()) {
            Script script = fixed(request, request.inputs());
            List<String> notes = request.inputs().stream()
                    .map(Input.Timed::tick)
                    .filter(tick -> tick < first || tick >= first + script.ticks())
                    .findFirst()
                    .map(tick -> List.of("The input at tick " + tick + " was not played: the run goes from tick "
                            + first + " to just before tick " + (first + script.ticks()) + "."))
                    .orElse(List.of());
            return new Scripts(List.of(script), true, notes);
        }
        Set<Script> demos = new LinkedHashSet<>();
        if (request.origin().save() == null) {
            scene.demos().stream()
                    .flatMap(demo -> timebox.script.Script.of(demo).branches().stream())
                    .map(branch -> branch.inputsFrom(0))
                    .forEach(inputs -> demos.add(fixed(request, inputs)));
        }
        if (demos.isEmpty()) {
            long ticks = Objects.requireNonNullElse(request.ticks(), USUAL_TICKS);
            return new Scripts(
                    Arrays.stream(SeededScript.Rhythm.values())
                            .<Script>map(rhythm -> new SeededScript(rhythm, request.origin(), ticks))
                            .toList(),
                    false,
                    List.of());
        }
        return new Scripts(
                demos.stream().limit(MOST_DEMOS).toList(),
                false,
                demos.size() <= MOST_DEMOS
                        ? List.of()
                        : List.of("The demos have " + demos.size() + " different lists of inputs, and only the first "
                                + MOST_DEMOS + " were played."));
    }

    long longest() {
        return all.stream().mapToLong(Script::ticks).max().orElseThrow();
    }

    private static Script fixed(Audit.Request request, List<Input.Timed> inputs) {
        long needed = inputs.stream().mapToLong(Input.Timed::tick).max().orElseThrow()
                + TICKS_AFTER_LAST_INPUT
                - request.origin().tick();
        return new Script.Fixed(
                Inputs.byTick(inputs),
                Objects.requireNonNullElse(request.ticks(), Math.min(Audit.MOST_TICKS, Math.max(USUAL_TICKS, needed))));
    }
}
