package timebox.timeline;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Picture;
import timebox.io.Names;

/** Says how a replay differs from its recording. A checksum tells only that it does, so this compares the frames. */
final class ReplayDifference {
    /** A difference in speed takes some ticks to show in the rounded poses. */
    private static final int TICKS_TO_LOOK_AHEAD = 60;

    private static final double VISIBLE = 0.002; // metres or radians, which is more than a recording's rounding

    private ReplayDifference() {}

    /** Returns a sentence about the first difference that can be seen. It plays the replay on to find one. */
    static String describe(Run replay, Recording recording) {
        long last = Math.min(recording.lastTick(), replay.tick() + TICKS_TO_LOOK_AHEAD);
        try {
            while (recording.has(replay.tick())) {
                Optional<String> found = between(replay.frame(), recording.frame(replay.tick()));
                if (found.isPresent()) {
                    return "At tick " + replay.tick() + ", " + found.get() + ".";
                }
                if (replay.tick() == last) {
                    return "Only a body's speed or the random numbers differ, as far as tick " + last + ".";
                }
                replay.step(recording.take().inputsAt(replay.tick()));
            }
        } catch (SceneFailure e) {
            return "The replay then fails at tick " + replay.tick() + ".";
        }
        return "A body, a machine's state or the random numbers differ.";
    }

    /** Returns the command that looks for the cause. */
    static String command(Origin origin) {
        return "audit " + origin.scene() + (origin.seed() == 1 ? "" : " --seed " + origin.seed())
                + origin.options().entrySet().stream()
                        .map(option -> option.getKey() + "=" + option.getValue())
                        .map(setting -> " --set " + (setting.contains(" ") ? '"' + setting + '"' : setting))
                        .collect(Collectors.joining());
    }

    private static Optional<String> between(Frame replayed, Frame recorded) {
        return machines(replayed.inspection().machines(), recorded.inspection().machines())
                .or(() -> bodies(replayed.picture(), recorded.picture()));
    }

    private static Optional<String> machines(List<Inspection.Machine> replayed, List<Inspection.Machine> recorded) {
        Map<String, String> was = new HashMap<>();
        recorded.forEach(machine -> was.put(machine.name(), machine.current()));
        for (Inspection.Machine machine : replayed) {
            String state = was.remove(machine.name());
            if (state == null) {
                return Optional.of("the machine " + machine.name() + " is only in the replay");
            }
            if (!state.equals(machine.current())) {
                return Optional.of("the machine " + machine.name() + " is in " + stateName(machine.current())
                        + ", but was recorded in " + stateName(state));
            }
        }
        return was.keySet().stream().sorted().findFirst().map(name -> "the machine " + name + " is missing");
    }

    private static Optional<String> bodies(Picture replayed, Picture recorded) {
        Map<String, Integer> places = new HashMap<>();
        for (int i = 0; i < recorded.figures().size(); i++) {
            places.put(recorded.figures().get(i).id(), i);
        }
        for (int i = 0; i < replayed.figures().size(); i++) {
            String id = replayed.figures().get(i).id();
            Integer was = places.remove(id);
            if (was == null) {
                return Optional.of(body(id) + " is only in the replay");
            }
            double moved = Math.hypot(replayed.x(i) - recorded.x(was), replayed.y(i) - recorded.y(was));
            double turned = Math.abs(replayed.angle(i) - recorded.angle(was));
            if (moved > VISIBLE) {
                return Optional.of(String.format(Locale.ROOT, "%s is %.3f m from its recorded place", body(id), moved));
            }
            if (turned > VISIBLE) {
                return Optional.of(
                        String.format(Locale.ROOT, "%s is %.3f radians from its recorded angle", body(id), turned));
            }
        }
        return places.keySet().stream().sorted().findFirst().map(id -> body(id) + " is missing");
    }

    private static String body(String id) {
        return "the body " + Names.quote(id);
    }

    private static String stateName(String state) {
        return state.isEmpty() ? "no state" : state;
    }
}
