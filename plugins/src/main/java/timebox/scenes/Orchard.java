package timebox.scenes;

import java.util.ArrayList;
import java.util.List;
import org.jbox2d.common.Vec2;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.Key;
import timebox.api.KeyControl;
import timebox.api.Pickup;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.api.Subscription;

/** A small game that uses it all: keys, three state machines, a tween, a follower, slots and pickups. */
public final class Orchard implements ScenePlugin {
    static final float PATH_EDGE = -2.75f; // y of the path's upper edge; the gardener keeps to the grass above it
    private static final float FENCE = 7.6f; // x of the hedge with the gate in it
    private static final float FOX_SPEED = 4.5f; // metres a second
    private static final float REACH = 1.6f; // metres

    private final List<ItemSlot> slots = new ArrayList<>();

    @Override
    public String id() {
        return "orchard";
    }

    @Override
    public String title() {
        return "Orchard raid";
    }

    @Override
    public String group() {
        return "Save and load";
    }

    @Override
    public String description() {
        return "You are the fox. Take fruit while the gardener patrols, hand it to your robot, and fill the slots to open the gate.";
    }

    @Override
    public List<String> notes() {
        return List.of(
                "Press Record, then walk with the arrow keys. Space takes a fruit, and hands it to the robot.",
                "Keep out of the gardener's circle. On the path you are safe.",
                "Caught? Stop, drag the slider back, resume, and race your ghost.",
                "Save while the gate is opening, and walk through the load. What is restored, and what does not happen again?");
    }

    @Override
    public List<Demo> demos() {
        return OrchardDemos.all();
    }

    @Override
    public boolean savesAreComplete() {
        return true;
    }

    @Override
    public void build(Stage stage) {
        stage.world().setGravity(new Vec2()); // the orchard is seen from above
        stage.camera(0, 0.4f, 20.4f, 15.2f);
        Art art = new Art(stage);
        layOut(stage, art);
        art.declare("fox-run");

        Entity fox = art.circle("fox", "fox", 0.5f)
                .at(-6, -3.6f)
                .upright()
                .friction(0)
                .layer(3)
                .add();
        ItemSlot mouth = new ItemSlot(fox, 1.1f, -0.25f);
        stage.saves().register(mouth);
        StateMachine gate = OrchardGate.add(
                art.box("gate", "gate").at(FENCE, -4.85f).kinematic().add());
        Follower robot = new Follower(
                art.character("robot", "robot").at(-8, -4.2f).add(),
                () -> new Vec2(Math.min(Math.max(fox.x() - 2, -9), FENCE - 1.5f), -4.2f),
                (follower, slot) -> store(follower, slot, gate));
        stage.saves().register(robot);
        stage.onTick(robot::update);

        StateMachine game = addGame(fox, new Playing(stage, fox, () -> takeOrHandOver(mouth, robot)));
        OrchardGardener.add(art, fox, () -> game.changeState("Caught"));
        stage.watch("fruit stored", this::stored);
        stage.banner(() -> switch (game.currentState()) {
            case "Caught" -> "Caught! Rewind, and try another way.";
            case "Won" -> "You got away with the lot!";
            default -> hint(mouth);
        });
    }

    private void layOut(Stage stage, Art art) {
        art.scenery("orchard", "orchard", 0, 0);
        stage.chain("border", -9.4f, -6.8f, 9.6f, -6.8f, 9.6f, 6.6f, -9.4f, 6.6f, -9.4f, -6.8f)
                .add()
                .setVisible(false);
        art.box("hedge", "hedge").at(FENCE, 2.125f).fixed().layer(1).add();
        for (int i = 0; i < 3; i++) {
            art.scenery("tree-" + (i + 1), "tree", -6 + 5 * i, 5);
            ItemSlot slot = new ItemSlot(art.scenery("slot-" + (i + 1), "slot", -1 + 2 * i, -6), 0, 0);
            stage.saves().register(slot);
            slots.add(slot);
        }
        stage.items().place(new Pickup(fruit(art, "apple").at(-6, 2.6f).add()));
        stage.items().place(new Pickup(fruit(art, "pear").at(-1, 2.6f).add()));
        fruit(art, "plum").prefab();
    }

    private static EntityBuilder fruit(Art art, String kind) {
        return art.circle(kind, kind, 0.4f).kinematic().sensor().layer(1);
    }

    private static StateMachine addGame(Entity fox, State playing) {
        StateMachine game = fox.stage().machine("Game");
        game.setSaveId("GameStateMachine");
        game.addState("Playing", playing);
        game.addState("Caught", new Ending(fox, "caught"));
        game.addState("Won", new Ending(fox, "escaped"));
        return game;
    }

    private void takeOrHandOver(ItemSlot mouth, Follower robot) {
        Entity fox = mouth.entity();
        if (mouth.isFree()) {
            fox.stage().items().pickups().stream()
                    .filter(fruit -> !fruit.isPickedUp() && Walk.distance(fox, fruit.entity()) < REACH)
                    .findFirst()
                    .ifPresent(mouth::hold);
        } else if (robot.isFree() && Walk.distance(fox, robot.entity()) < 2 * REACH) {
            mouth.release().ifPresent(fruit -> {
                robot.hold(fruit);
                slots.stream().filter(ItemSlot::isFree).findFirst().ifPresent(slot -> robot.sendTo(slot.entity()));
            });
        }
    }

    private void store(Follower robot, Entity goal, StateMachine gate) {
        slots.stream()
                .filter(slot -> slot.entity().equals(goal))
                .forEach(slot -> robot.release().ifPresent(slot::hold));
        Stage stage = goal.stage();
        if (stored() == 1) {
            stage.effect(
                    "a plum falls", stage.items().spawnPickup("plum", 4, 2.6f).entity());
        } else if (stored() == slots.size()) {
            gate.changeState("Opening");
        }
    }

    private int stored() {
        return (int) slots.stream().filter(slot -> !slot.isFree()).count();
    }

    private String hint(ItemSlot mouth) {
        if (stored() == slots.size()) {
            return "Run for the gate!";
        }
        return mouth.isFree() ? "Arrows walk, and Space takes a fruit" : "Bring it to the robot, and press Space";
    }

    private static final class Playing extends State {
        private final Entity fox;
        private final KeyControl left;
        private final KeyControl right;
        private final KeyControl up;
        private final KeyControl down;
        private final KeyControl use;
        private final Runnable onUse;
        private Subscription listening = () -> {};

        Playing(Stage stage, Entity fox, Runnable onUse) {
            this.fox = fox;
            this.onUse = onUse;
            left = stage.key(Key.LEFT, "Walk left");
            right = stage.key(Key.RIGHT, "Walk right");
            up = stage.key(Key.UP, "Walk up");
            down = stage.key(Key.DOWN, "Walk down");
            use = stage.key(Key.SPACE, "Take or hand over a fruit");
        }

        @Override
        public void onEnable() {
            listening = use.onPress(onUse); // here and not in onEnterState, which a load skips
        }

        @Override
        public void onUpdate(float seconds) {
            Vec2 way = new Vec2(axis(left, right), axis(down, up));
            boolean walking = way.normalize() > 0;
            fox.body().setLinearVelocity(way.mul(FOX_SPEED));
            fox.setSprite(walking && stage().tick() / 7 % 2 == 0 ? "fox-run" : "fox");
            if (way.x != 0) {
                fox.setMirrored(way.x < 0);
            }
            if (fox.x() > FENCE + 1) {
                machine().changeState("Won");
            }
        }

        @Override
        public void onDisable() {
            listening.cancel();
        }

        private static float axis(KeyControl less, KeyControl more) {
            return (more.isDown() ? 1 : 0) - (less.isDown() ? 1 : 0);
        }
    }

    private static final class Ending extends State {
        private final Entity fox;
        private final String effect;

        Ending(Entity fox, String effect) {
            this.fox = fox;
            this.effect = effect;
        }

        @Override
        public void onEnterState() {
            stage().effect(effect, fox);
        }

        @Override
        public void onUpdate(float seconds) {
            fox.body().setLinearVelocity(new Vec2());
        }
    }
}
