package timebox.api;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A script that plays a scene from its start: one click in a lecture, or {@code run --demo NAME}. Each method returns
 * a longer copy.
 *
 * <pre>{@code
 * Demo.named("reload", "Load in mid-walk").press("Knock").play(90).save().play(30).load().pause("No second reward.")
 * }</pre>
 */
public final class Demo {
    /** One line of a script. This type and its cases are for Timebox's own use: build a script by the methods. */
    public sealed interface Step {}

    /** Lets ticks pass. */
    public record Play(int ticks) implements Step {}

    /** Presses a button at the start of the next tick. */
    public record Press(String label) implements Step {}

    /** Moves a key down or up at the start of the next tick. */
    public record MoveKey(Key key, boolean down) implements Step {}

    /** Saves to memory. */
    public record TakeSave() implements Step {}

    /** Loads the demo's last save. */
    public record Load(LoadOrder order) implements Step {}

    /** Lets withheld pickups in at the start of the next tick. */
    public record LetIn() implements Step {}

    /** Leaves the scene and opens it anew. */
    public record ChangeScene() implements Step {}

    /** Shows a caption, and perhaps waits for the user. */
    public record Say(String caption, boolean pause) implements Step {}

    private final String name;
    private final String title;
    private final Map<String, String> options;
    private final List<Step> steps;

    private Demo(String name, String title, Map<String, String> options, List<Step> steps) {
        this.name = name;
        this.title = title;
        this.options = Map.copyOf(options);
        this.steps = List.copyOf(steps);
    }

    /** Starts an empty script, with a name for the command line and a title for its button. */
    public static Demo named(String name, String title) {
        return new Demo(name, title, Map.of(), List.of());
    }

    /** Sets an option for the run that the demo starts. */
    public Demo with(String option, Object value) {
        Map<String, String> more = new HashMap<>(options);
        more.put(option, value.toString());
        return new Demo(name, title, more, steps);
    }

    /** Lets this many ticks pass. */
    public Demo play(int ticks) {
        if (ticks < 0) {
            throw new IllegalArgumentException("Demo \"" + name + "\" cannot play " + ticks + " ticks.");
        }
        return then(new Play(ticks));
    }

    /** Presses the button with this label, at the start of the next tick that is played. */
    public Demo press(String label) {
        return then(new Press(label));
    }

    /** Holds a key while this many ticks pass, then lets go. */
    public Demo hold(Key key, int ticks) {
        return then(new MoveKey(key, true)).play(ticks).then(new MoveKey(key, false));
    }

    /** Saves to memory, leaving the user's slots alone. */
    public Demo save() {
        return then(new TakeSave());
    }

    /** Loads the demo's last save as an ordinary load does. */
    public Demo load() {
        return load(LoadOrder.HOLDERS_FIRST);
    }

    /** Loads the demo's last save in this order. */
    public Demo load(LoadOrder order) {
        if (!steps.contains(new TakeSave())) {
            throw new IllegalStateException("Demo \"" + name + "\" loads before it has saved.");
        }
        return then(new Load(order));
    }

    /** Lets in the pickups that a load withheld, at the start of the next tick that is played. */
    public Demo letIn() {
        return then(new LetIn());
    }

    /** Leaves the scene, which drops its waiting requests, and opens it anew. */
    public Demo changeScene() {
        return then(new ChangeScene());
    }

    /** Shows a caption and plays on. */
    public Demo say(String caption) {
        return then(new Say(caption, false));
    }

    /** Shows a caption and, in the window, pauses until the user goes on. */
    public Demo pause(String caption) {
        return then(new Say(caption, true));
    }

    /** Returns the name for {@code --demo}. */
    public String name() {
        return name;
    }

    /** Returns the text of its button. */
    public String title() {
        return title;
    }

    /** Returns the options that it sets. */
    public Map<String, String> options() {
        return options;
    }

    /** Returns the script, for Timebox's own use. */
    public List<Step> steps() {
        return steps;
    }

    private Demo then(Step step) {
        List<Step> more = new ArrayList<>(steps);
        more.add(step);
        return new Demo(name, title, options, more);
    }
}
