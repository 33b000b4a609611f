package timebox.scenes.tutorial;

import java.util.*;
import timebox.api.*;

/** The simplest recorder: a list with a map of positions for each frame. */
public class Rewinder implements ScenePlugin {
    private record Pose(float x, float y) {}

    private final List<Map<Entity, Pose>> frames = new ArrayList<>();

    @Override
    public void build(Stage stage) {
        stage.camera(0, 4, 20, 10);
        stage.box("ground", 20, 1).at(0, -0.5f).fixed().add();
        stage.circle("ball", 0.5f)
                .at(-8, 7)
                .velocity(3, 0)
                .restitution(0.7f)
                .spin(-6)
                .color(Palette.ORANGE)
                .add();
        record(stage);
        stage.onTick(() -> record(stage));
        stage.button("Back", this::showFirstFrame);
    }

    private void record(Stage stage) {
        Map<Entity, Pose> frame = new LinkedHashMap<>();
        for (Entity e : stage.entities()) {
            frame.put(e, new Pose(e.x(), e.y()));
        }
        frames.add(frame);
    }

    private void showFirstFrame() {
        frames.get(0).forEach((e, p) -> e.moveTo(p.x(), p.y()));
    }

    @Override
    public String id() {
        return "tutorial-rewinder";
    }

    @Override
    public String title() {
        return "The simplest recorder";
    }

    @Override
    public String group() {
        return "Tutorials";
    }

    @Override
    public String description() {
        return "The scene keeps the ball's position in every frame. Back puts the ball where it began.";
    }

    @Override
    public List<Demo> demos() {
        return List.of(Demo.named("back", "Go back on the way up")
                .play(90)
                .pause("The ball is on its way up. Now we press Back.")
                .press("Back")
                .play(150)
                .pause("It took another path: the list has no velocities."));
    }
}
