import timebox.api.*;

public class Hopper implements ScenePlugin {
    private int left = 5; // balls still in the hopper

    public String id() { return "hopper"; }
    public String title() { return "A hopper with five balls"; }

    public void build(Stage stage) {
        stage.camera(0, 3, 12, 9);
        stage.chain("bowl", -5, 3, -3, 0, 3, 0, 5, 3).add();
        stage.circle("ball", 0.5f).color(Palette.ORANGE).prefab();
        stage.banner(() -> left + " left in the hopper");
        stage.watch("left", () -> left);
        stage.button("Drop", () -> {
            if (left > 0) {
                left--;
                stage.spawn("ball", stage.random().nextFloat(-3, 3), 5);
            }
        });
    }
}
