import java.util.List;
import timebox.api.*;

/** Each button misuses the API, on the line that names the button. */
public class Misuse implements ScenePlugin {
    public String id() { return "misuse"; }
    public String title() { return "Misuse"; }

    public void build(Stage stage) {
        StateMachine guard = stage.machine("Guard");
        guard.addState("Walk", new State() {});
        guard.addState("Leave", new State() { public void onEnterState() { guard.pop(); } }); // "pop in a hook"
        Countdown fuse = stage.countdown("fuse", () -> {});
        Entity hero = stage.box("hero", 1, 1).add();
        stage.level("meadow", () -> {
            Pickup gem = stage.items().place(new Pickup(stage.circle("gem", 1).add()) {});
            stage.button("own pickup", () -> { gem.pickUp(hero, 0, 0); stage.enterLevel("cave"); });
        });
        stage.level("cave", () -> {});
        stage.button("pop in a hook", guard::next);
        stage.button("pop", () -> guard.pop());
        stage.button("push", () -> guard.push("Wolk"));
        stage.button("unknown level", () -> stage.enterLevel("cove"));
        stage.button("late level", () -> stage.level("attic", () -> {}));
        stage.button("late countdown", () -> stage.countdown("bomb", () -> {}));
        stage.button("negative", () -> fuse.start(-1));
        stage.button("list", () -> stage.saves().register("all", List.class, List::of, all -> {}));
        stage.button("camera", () -> stage.cameraFollow(hero, 0, 5));
    }
}
