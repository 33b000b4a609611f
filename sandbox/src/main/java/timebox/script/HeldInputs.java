package timebox.script;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import timebox.api.Key;
import timebox.engine.Input;
import timebox.engine.Run;

/** The keys that are down, whether a body is being dragged, and whether the pointer's button is held. */
record HeldInputs(Set<Key> keys, boolean dragging, boolean pointerDown) {
    static final HeldInputs NONE = new HeldInputs(Set.of(), false, false);

    static HeldInputs in(Run run) {
        Set<Key> keys = EnumSet.noneOf(Key.class);
        List<Input> releases = run.inputsToRelease();
        for (Input release : releases) {
            if (release instanceof Input.MoveKey move) {
                keys.add(move.key());
            }
        }
        return new HeldInputs(
                keys, releases.contains(new Input.Release()), releases.contains(new Input.PressPointer(false)));
    }

    HeldInputs after(List<Input> inputs) {
        if (inputs.isEmpty()) {
            return this;
        }
        Set<Key> down = EnumSet.noneOf(Key.class);
        down.addAll(keys);
        boolean drag = dragging;
        boolean pointer = pointerDown;
        for (Input input : inputs) {
            if (input instanceof Input.MoveKey move && move.down()) {
                down.add(move.key());
            } else if (input instanceof Input.MoveKey move) {
                down.remove(move.key());
            } else if (input instanceof Input.Grab || input instanceof Input.Release) {
                drag = input instanceof Input.Grab;
            } else if (input instanceof Input.PressPointer press) {
                pointer = press.down();
            } else if (input instanceof Input.Click) {
                pointer = false; // A click lets go by itself.
            }
        }
        return new HeldInputs(down, drag, pointer);
    }

    /**
     * Returns the inputs that bring a loaded run into line with what the script holds. A load goes back in time, but
     * the script's keys stay as the script left them.
     *
     * @param next the script's own inputs for that tick; a key that they release is not pressed first
     */
    List<Input> corrections(HeldInputs loaded, List<Input> next) {
        List<Input> corrections = new ArrayList<>();
        for (Key key : Key.values()) {
            boolean down = keys.contains(key);
            if (down != loaded.keys.contains(key) && !(down && next.contains(new Input.MoveKey(key, false)))) {
                corrections.add(new Input.MoveKey(key, down));
            }
        }
        if (loaded.dragging && !dragging) {
            corrections.add(new Input.Release());
        }
        if (pointerDown != loaded.pointerDown && !(pointerDown && next.contains(new Input.PressPointer(false)))) {
            corrections.add(new Input.PressPointer(pointerDown));
        }
        return corrections;
    }
}
