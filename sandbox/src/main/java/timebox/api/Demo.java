package timebox.api;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import timebox.api.internal.DemoScript;
import timebox.api.internal.Opaque;

/**
 * A script that plays a scene from its start: one click in a lecture, or {@code run --demo NAME}. Each method returns
 * a longer copy.
 *
 * <pre>{@code
 * Demo.named("reload", "Load in mid-walk").press("Knock").play(90).save().play(30).load().pause("No second reward.")
 * }</pre>
 */
public final class Demo extends Opaque<DemoScript> {
    private final boolean hasSaved;

    private Demo(DemoScript script, boolean hasSaved) {
        super(script);
        this.hasSaved = hasSaved;
    }

    /** Starts an empty script, with a name for the command line and a title for its button. */
    public static Demo named(String name, String title) {
        return new Demo(new DemoScript(name, title, Map.of(), List.of()), false);
    }

    /** Sets an option for the run that the demo starts. */
    public Demo with(String option, Object value) {
        return new Demo(script().with(option, value.toString()), hasSaved);
    }

    /** Lets this many ticks pass. */
    public Demo play(int ticks) {
        if (ticks < 0) {
            throw new IllegalArgumentException("Demo \"" + script().name() + "\" cannot play " + ticks + " ticks.");
        }
        return then(steps -> steps.play(ticks));
    }

    /** Presses the button with this label, at the start of the next tick that is played. */
    public Demo press(String label) {
        return then(steps -> steps.press(label));
    }

    /** Holds a key while this many ticks pass, then lets go. */
    public Demo hold(Key key, int ticks) {
        return then(steps -> steps.moveKey(key, true)).play(ticks).then(steps -> steps.moveKey(key, false));
    }

    /** Puts a key down, at the start of the next tick that is played. Several can be down at once. */
    public Demo down(Key key) {
        return then(steps -> steps.moveKey(key, true));
    }

    /** Lets go of a key. */
    public Demo up(Key key) {
        return then(steps -> steps.moveKey(key, false));
    }

    /** Moves the pointer to this place in the world. */
    public Demo point(float x, float y) {
        return then(steps -> steps.point(x, y));
    }

    /** Moves the pointer. Its button goes down in the next tick that is played, and up in the one after. */
    public Demo click(float x, float y) {
        return then(steps -> steps.click(x, y));
    }

    /** Puts the pointer's button down, until {@link #pointerUp}. */
    public Demo pointerDown() {
        return then(steps -> steps.pressPointer(true));
    }

    /** Lets go of the pointer's button. */
    public Demo pointerUp() {
        return then(steps -> steps.pressPointer(false));
    }

    /** Saves to memory, leaving the user's slots alone. */
    public Demo save() {
        return new Demo(script().then(DemoScript.Steps::save), true);
    }

    /** Loads the demo's last save as an ordinary load does. */
    public Demo load() {
        return load(LoadOrder.HOLDERS_FIRST);
    }

    /** Loads the demo's last save in this order. */
    public Demo load(LoadOrder order) {
        if (!hasSaved) {
            throw new IllegalStateException("Demo \"" + script().name() + "\" loads before it has saved.");
        }
        return then(steps -> steps.load(order));
    }

    /** Lets in the pickups that a load withheld, at the start of the next tick that is played. */
    public Demo letIn() {
        return then(DemoScript.Steps::letIn);
    }

    /** Leaves the scene, which drops its waiting requests, and opens it anew. */
    public Demo changeScene() {
        return then(DemoScript.Steps::changeScene);
    }

    /** Shows a caption and plays on. */
    public Demo say(String caption) {
        return then(steps -> steps.say(caption, false));
    }

    /** Shows a caption and, in the window, pauses until the user goes on. */
    public Demo pause(String caption) {
        return then(steps -> steps.say(caption, true));
    }

    private Demo then(Consumer<DemoScript.Steps> call) {
        return new Demo(script().then(call), hasSaved);
    }

    private DemoScript script() {
        return DemoScript.of(this);
    }
}
