package timebox.audit.search;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import timebox.api.Entity;
import timebox.engine.Input;
import timebox.engine.Run;
import timebox.frame.Inspection;
import timebox.frame.Overlay;
import timebox.physics.state.Point;
import timebox.script.InputSource;

/**
 * Plays at random with several controls at once. Each button and key gets a pace of its own, and some are left alone.
 * So one player runs right and jumps now and then, and another only hammers a button.
 */
final class RandomPlayer implements InputSource {
    /** The mean ticks until a control is next used. 0 is never. */
    private static final int[] WAITS = {0, 0, 0, 2, 6, 25, 25, 90};

    /** The mean ticks for which a key or the pointer's button stays down. */
    private static final int[] HOLDS = {3, 20, 80, 400};

    private static final int TICKS_PER_CHANGE_OF_MIND = 240;
    private static final int FEW_CONTROLS = 6;
    private static final String POINTER = "";

    private record Pace(int waitTicks, int holdTicks) {}

    private final Random random;
    private final Map<Object, Pace> paces = new LinkedHashMap<>();

    RandomPlayer(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    @Override
    public List<Input> inputsFor(Run run) {
        if (!paces.isEmpty() && happens(TICKS_PER_CHANGE_OF_MIND)) {
            paces.remove(List.copyOf(paces.keySet()).get(random.nextInt(paces.size())));
        }
        Inspection inspection = run.inspection();
        int crowd = 1 + (inspection.buttons().size() + inspection.keys().size()) / FEW_CONTROLS;
        List<Input> inputs = new ArrayList<>();
        List<String> due = inspection.buttons().stream()
                .filter(label ->
                        happens(2 * crowd * paceOf(new Input.Press(label)).waitTicks()))
                .toList();
        if (!due.isEmpty()) { // Only one, since it may take another away.
            inputs.add(new Input.Press(due.get(random.nextInt(due.size()))));
        }
        for (Inspection.KeyUse use : inspection.keys()) {
            Pace pace = paceOf(use.key());
            if (use.down() ? pace.waitTicks() == 0 || happens(pace.holdTicks()) : happens(pace.waitTicks())) {
                inputs.add(new Input.MoveKey(use.key(), !use.down()));
            }
        }
        if (run.probe().takesPointer()) {
            usePointer(run, inputs);
        }
        return inputs;
    }

    private void usePointer(Run run, List<Input> inputs) {
        Pace pace = paceOf(POINTER);
        Input letGo = new Input.PressPointer(false);
        if (run.inputsToRelease().contains(letGo)) {
            if (happens(HOLDS[1])) {
                inputs.add(new Input.MovePointer(target(run)));
            } else if (happens(pace.holdTicks() / 2)) {
                inputs.add(letGo);
            }
        } else if (happens(pace.waitTicks() == 0 ? HOLDS[1] : 2 * pace.waitTicks())) {
            if (pace.holdTicks() <= HOLDS[1]) {
                inputs.add(new Input.Click(target(run)));
            } else {
                inputs.add(new Input.MovePointer(target(run)));
                if (happens(2)) {
                    inputs.add(new Input.PressPointer(true));
                }
            }
        }
    }

    /** Returns the place of a body, a place near one, or any place in view. */
    private Point target(Run run) {
        List<Entity> entities = List.copyOf(run.probe().stage().entities());
        int aim = random.nextInt(5) - 1;
        if (aim > 0 && !entities.isEmpty()) {
            Entity entity = entities.get(random.nextInt(entities.size()));
            return around(entity.x(), entity.y(), aim == 1 ? 8 : 0, aim == 1 ? 8 : 0);
        }
        Overlay.Camera camera = run.frame().picture().overlay().camera();
        return camera == null
                ? around(0, 4, 24, 16)
                : around(camera.centre().x(), camera.centre().y(), camera.width(), camera.height());
    }

    private Point around(float x, float y, float width, float height) {
        return new Point(
                Math.round(100 * (x + (random.nextFloat() - 0.5f) * width)) / 100f,
                Math.round(100 * (y + (random.nextFloat() - 0.5f) * height)) / 100f);
    }

    private Pace paceOf(Object control) {
        return paces.computeIfAbsent(
                control, unused -> new Pace(WAITS[random.nextInt(WAITS.length)], HOLDS[random.nextInt(HOLDS.length)]));
    }

    private boolean happens(int meanTicks) {
        return meanTicks > 0 && random.nextInt(meanTicks) == 0;
    }
}
