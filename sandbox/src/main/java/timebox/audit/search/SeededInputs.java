package timebox.audit.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import timebox.api.Key;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.frame.Inspection;
import timebox.script.InputSource;

/** Presses the buttons and keys that a scene offers at each tick, in an order and at times that the seed decides. */
final class SeededInputs implements InputSource {
    private static final int FIRST_PRESS = 30;
    private static final int ROUND_GAP = 20;
    private static final int LONGEST_HOLD = 45;

    /** When to press. A lost timer shows only if the scene is left alone, and a lost combo only after quick presses. */
    enum Rhythm {
        /** Everything once, a long wait, and everything once more. */
        ROUNDS,
        /** Quick presses, at random. */
        BUSY,
        /** Like {@link #ROUNDS} from the last to the first, in case a later button undoes an earlier one. */
        ROUNDS_BACKWARDS,
        /** Random presses a second or two apart. */
        CALM,
        /** Nothing until near the end, for what a scene does when it is left alone. */
        IDLE
    }

    private final Rhythm rhythm;
    private final long first;
    private final long ticks;
    private final Random random;
    private final Set<Input> doneThisRound = new HashSet<>();
    private final Map<Key, Long> heldUntil = new EnumMap<>(Key.class);
    private long due;

    SeededInputs(Rhythm rhythm, Origin origin, long ticks) {
        this.rhythm = rhythm;
        this.ticks = ticks;
        first = origin.tick();
        random = new Random(
                new SplittableRandom(origin.seed() * 31 + rhythm.name().hashCode()).nextLong());
        due = rhythm == Rhythm.IDLE ? lastRound() : Math.min(FIRST_PRESS, ticks / 8);
    }

    @Override
    public List<Input> inputsFor(Run run) {
        long now = run.tick() - first;
        List<Input> inputs = new ArrayList<>();
        for (Key key : List.copyOf(heldUntil.keySet())) {
            if (heldUntil.remove(key, now)) {
                inputs.add(new Input.MoveKey(key, false));
            }
        }
        if (now == lastRound()) {
            doneThisRound.clear();
        }
        if (now >= due) {
            choose(offered(run.inspection()), now).ifPresent(input -> {
                inputs.add(input);
                if (input instanceof Input.MoveKey key) {
                    heldUntil.put(key.key(), now + 1 + random.nextInt(LONGEST_HOLD));
                }
            });
        }
        return inputs;
    }

    private Optional<Input> choose(List<Input> offered, long now) {
        if (offered.isEmpty()) {
            return Optional.empty();
        }
        if (rhythm == Rhythm.BUSY || rhythm == Rhythm.CALM) {
            due = now + (rhythm == Rhythm.BUSY ? 2 + random.nextInt(24) : 30 + random.nextInt(90));
            return Optional.of(offered.get(random.nextInt(offered.size())));
        }
        if (rhythm == Rhythm.ROUNDS_BACKWARDS) {
            Collections.reverse(offered);
        }
        due = now + Math.max(1, Math.min(ROUND_GAP, ticks / 8 / offered.size()));
        return offered.stream().filter(doneThisRound::add).findFirst();
    }

    private long lastRound() {
        return ticks - ticks / 7;
    }

    private static List<Input> offered(Inspection inspection) {
        List<Input> offered = new ArrayList<>();
        inspection.buttons().forEach(label -> offered.add(new Input.Press(label)));
        inspection.keys().stream()
                .filter(use -> !use.down())
                .forEach(use -> offered.add(new Input.MoveKey(use.key(), true)));
        return offered;
    }
}
