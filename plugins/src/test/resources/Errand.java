import java.util.List;
import org.jbox2d.common.Vec2;
import timebox.api.*;
import timebox.scenes.Art;
import timebox.scenes.Follower;
import timebox.scenes.ItemSlot;
import timebox.scenes.Walk;

/** Written against the first release: it uses every public helper of timebox.scenes. */
public class Errand implements ScenePlugin {
    public String id() { return "errand"; }
    public String title() { return "Errand"; }

    public void build(Stage stage) {
        Art art = new Art(stage);
        art.declare("fox-run");
        ItemSlot slot = new ItemSlot(art.scenery("slot", "slot", 4, 0), 0, 0);
        Pickup apple = stage.items().place(new Pickup(art.circle("apple", "apple", 0.4f).at(-3, 0).kinematic().add()));
        Entity fox = art.character("fox", "fox").at(0, 9).add();
        Follower robot = new Follower(art.box("robot", "robot").kinematic().add(), Vec2::new, (self, goal) -> {
            if (self.isFree()) {
                self.hold(apple);
                self.sendTo(slot.entity());
            } else {
                self.release().ifPresent(slot::hold);
            }
        });
        stage.saves().register(slot);
        stage.saves().register(robot);
        stage.onTick(robot::update);
        stage.onTick(() -> Walk.towards(fox, robot.entity().body().getPosition(), 1));
        stage.watch("gap", () -> Walk.distance(fox, robot.entity()));
        stage.button("Fetch", () -> robot.sendTo(apple.entity()));
    }

    public List<Demo> demos() {
        return List.of(Demo.named("errand", "Errand").press("Fetch").play(60).save().load().play(90).save().load().play(9));
    }
}
