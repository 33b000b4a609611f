package timebox.session;

import java.util.Map;
import timebox.api.Pitfall;
import timebox.engine.SceneInfo;
import timebox.io.BadInputException;
import timebox.timeline.history.TakeNode;

/** What the window calls a take, and which of a pitfall's two versions played it. */
public record TakeLabel(String name, Side side) {
    public enum Side {
        /** The scene is no pitfall. */
        NONE(""),
        BROKEN("✗ Broken"),
        FIXED("✓ Fixed");

        private final String text;

        Side(String text) {
            this.text = text;
        }

        /** Returns its word, after a sign that tells the two apart without colour. */
        public String text() {
            return text;
        }
    }

    public static TakeLabel of(TakeNode take, OpenScene scene) {
        if (scene.pitfall().isEmpty()) {
            return new TakeLabel(take.label(), Side.NONE);
        }
        boolean fixed = "false".equals(optionsOf(take, scene).get(Pitfall.OPTION));
        return new TakeLabel(take.label(), fixed ? Side.FIXED : Side.BROKEN);
    }

    /** Labels a take that is shown with another, and adds the first option in which the two differ. */
    static TakeLabel of(TakeNode take, TakeNode other, OpenScene scene) {
        TakeLabel plain = of(take, scene);
        Map<String, String> theirs = optionsOf(other, scene);
        return optionsOf(take, scene).entrySet().stream()
                .filter(option -> plain.side == Side.NONE || !option.getKey().equals(Pitfall.OPTION))
                .filter(option -> !option.getValue().equals(theirs.get(option.getKey())))
                .findFirst()
                .map(option -> new TakeLabel(plain.name + " (" + option + ")", plain.side))
                .orElse(plain);
    }

    public String text() {
        return side == Side.NONE ? name : side.text() + " · " + name;
    }

    private static Map<String, String> optionsOf(TakeNode take, OpenScene scene) {
        Map<String, String> chosen = take.take().origin().options();
        SceneInfo info = scene.info();
        try {
            return info == null ? chosen : info.withDefaults(chosen);
        } catch (BadInputException playedWithOlderCode) {
            return chosen;
        }
    }
}
