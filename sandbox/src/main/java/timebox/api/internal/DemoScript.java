package timebox.api.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import timebox.api.Demo;
import timebox.api.Key;
import timebox.api.LoadOrder;

/**
 * A {@link Demo}: its name for {@code --demo}, the text of its button, and the options that it sets.
 *
 * @param calls each adds one step to a script
 */
public record DemoScript(String name, String title, Map<String, String> options, List<Consumer<Steps>> calls) {
    /** Takes a demo's steps in order. {@link Demo} says what each does. */
    public interface Steps {
        void play(int ticks);

        void press(String label);

        void moveKey(Key key, boolean down);

        void point(float x, float y);

        void click(float x, float y);

        void pressPointer(boolean down);

        void letIn();

        void save();

        void load(LoadOrder order);

        void changeScene();

        void say(String caption, boolean pause);
    }

    public DemoScript {
        options = Map.copyOf(options);
        calls = List.copyOf(calls);
    }

    public static DemoScript of(Opaque<DemoScript> demo) {
        return demo.contents;
    }

    public DemoScript with(String option, String value) {
        Map<String, String> more = new HashMap<>(options);
        more.put(option, value);
        return new DemoScript(name, title, more, calls);
    }

    public DemoScript then(Consumer<Steps> call) {
        List<Consumer<Steps>> more = new ArrayList<>(calls);
        more.add(call);
        return new DemoScript(name, title, options, more);
    }
}
