package timebox.scenes.tutorial;

import java.util.List;
import timebox.api.*;

/** The smallest scene with something of its own to save: one counter. */
@Exempt(value = "It shows a load with no counter.", demo = "forgotten")
public class Hopper implements ScenePlugin {
    private int left = 5; // balls still in the hopper

    @Override
    public void build(Stage stage) {
        stage.camera(0, 3, 12, 9);
        stage.chain("bowl", -5, 3, -3, 0, 3, 0, 5, 3).add();
        stage.circle("ball", 0.5f).color(Palette.ORANGE).prefab();
        stage.banner(() -> left + " left in the hopper");
        stage.watch("left", () -> left);
        stage.button("Drop", () -> drop(stage));
        if (stage.flag("saved")) {
            stage.saves().register(new Counter());
        }
    }

    private void drop(Stage stage) {
        if (left > 0) {
            left--;
            stage.spawn("ball", stage.random().nextFloat(-3, 3), 5);
        }
    }

    private final class Counter implements SaveParticipant {
        @Override
        public String getSaveId() {
            return "hopper";
        }

        @Override
        public String serializeState() {
            return Json.write(left);
        }

        @Override
        public void restoreState(String data) {
            left = Json.read(data, int.class);
        }
    }

    @Override
    public String id() {
        return "tutorial-hopper";
    }

    @Override
    public String title() {
        return "A hopper with five balls";
    }

    @Override
    public String group() {
        return "Tutorials";
    }

    @Override
    public String description() {
        return "Timebox saves the balls. The scene must save how many are left.";
    }

    @Override
    public List<Option> options() {
        return List.of(Option.flag("saved", "Save the counter", true));
    }

    @Override
    public List<Demo> demos() {
        return List.of(Demo.named("forgotten", "Load with no counter")
                .with("saved", false)
                .press("Drop")
                .play(40)
                .press("Drop")
                .play(80)
                .save()
                .pause("Saved, with two balls dropped. Now we load.")
                .load()
                .play(30)
                .pause("Two balls are in the bowl, and five in the hopper again."));
    }
}
