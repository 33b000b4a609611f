package timebox.scenes;

import java.util.List;
import java.util.Optional;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.contacts.ContactEdge;
import org.jspecify.annotations.Nullable;
import timebox.api.Countdown;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.Key;
import timebox.api.KeyControl;
import timebox.api.Pickup;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.api.Subscription;

/** A platformer of two levels. The fox carries a key through a door, and the coins that it has taken stay gone. */
public final class Burrow implements ScenePlugin {
    private static final float RUN_SPEED = 6; // metres a second
    private static final float JUMP_SPEED = 11.5f; // metres a second
    private static final int COINS = 16;

    /** All that the scene saves itself. Timebox saves the bodies, the countdown, the camera and the levels. */
    private record Saved(
            int coins, boolean opened, @Nullable Pickup key) {}

    private int coins;
    private boolean opened;
    private @Nullable Pickup key;

    @Override
    public void build(Stage stage) {
        stage.world().setGravity(new Vec2(0, -25));
        stage.loadSprites("fox", "fox-run", "coin", "wasp", "key", "chest-open");
        stage.circle("coin", 0.4f).sprite("coin").fixed().sensor().prefab();
        stage.circle("wasp", 0.35f).sprite("wasp").kinematic().sensor().prefab();
        // The fox is made here and not in a level, so it stays when the level changes.
        Entity fox = stage.circle("fox", 0.65f)
                .sprite("fox")
                .at(2, 0.66f)
                .upright()
                .friction(0)
                .layer(2)
                .add();

        StateMachine hero = stage.machine("Fox");
        hero.setSaveId("fox");
        hero.addState("Playing", new Playing(fox));
        hero.addState("Stung", new Stung(fox, stage.countdown("recover", hero::pop)));
        fox.onContact(other -> touch(fox, hero, other));

        stage.level("meadow", () -> setUpMeadow(fox));
        stage.level("cave", () -> setUpCave(fox));

        stage.saves().register("bag", Saved.class, () -> new Saved(coins, opened, key), saved -> {
            coins = saved.coins();
            opened = saved.opened();
            hold(fox, saved.key());
        });
        stage.watch("coins", () -> coins);
        stage.watchText("level", stage::currentLevel);
        stage.hud(() -> "Coins " + coins + " of " + COINS + "\n" + goal());
    }

    private void touch(Entity fox, StateMachine hero, Entity other) {
        Stage stage = fox.stage();
        if (other.prefab().equals("coin")) {
            coins++;
            other.remove();
        } else if (other.prefab().equals("wasp")) {
            if (fox.y() > other.y() + 0.4f) {
                stage.effect("squash", other);
                other.remove();
                fox.body().setLinearVelocity(new Vec2(0, JUMP_SPEED));
            } else if (hero.currentState().equals("Playing")) {
                fox.body().setLinearVelocity(new Vec2(fox.x() < other.x() ? -5 : 5, 7));
                hero.push("Stung");
            }
        } else if (other.id().equals("key")) {
            stage.effect("got the key", fox);
            hold(fox, stage.items().findPickupBySaveId("key").orElse(null));
        } else if (other.id().equals("chest") && key != null) {
            stage.effect("treasure", other);
            other.setSprite("chest-open");
            key.entity().remove();
            key = null;
            opened = true;
        }
    }

    private void hold(Entity fox, @Nullable Pickup pickup) {
        key = pickup;
        if (pickup != null) {
            pickup.pickUp(fox, 1.2f, -0.25f);
        }
    }

    private String goal() {
        if (opened) {
            return coins == COINS ? "You have it all!" : "The chest is open. Find the other coins";
        }
        return key == null ? "Find the key in the meadow" : "Take the key to the chest in the cave";
    }

    /** The player runs and jumps. */
    private static final class Playing extends State {
        private final Entity fox;
        private final KeyControl left;
        private final KeyControl right;
        private final KeyControl jump;
        private List<Subscription> listening = List.of();

        Playing(Entity fox) {
            this.fox = fox;
            left = fox.stage().key(Key.LEFT, "Run left");
            right = fox.stage().key(Key.RIGHT, "Run right");
            jump = fox.stage().key(Key.SPACE, "Jump; hold for higher");
        }

        @Override
        public void onEnable() {
            listening = List.of(
                    jump.onPress(() -> floor().ifPresent(floor -> setRise(JUMP_SPEED))),
                    jump.onRelease(() -> setRise(Math.min(fox.body().getLinearVelocity().y, JUMP_SPEED / 2))));
        }

        @Override
        public void onUpdate(float seconds) {
            float way = (right.isDown() ? 1 : 0) - (left.isDown() ? 1 : 0);
            float carried = floor().map(floor -> floor.getLinearVelocity().x).orElse(0f);
            fox.body()
                    .setLinearVelocity(
                            new Vec2(way * RUN_SPEED + carried, fox.body().getLinearVelocity().y));
            fox.setSprite(floor().isEmpty() || (way != 0 && stage().tick() / 6 % 2 == 0) ? "fox-run" : "fox");
            if (way != 0) {
                fox.setMirrored(way < 0);
            }
            if (fox.y() < -2.5f) {
                fox.moveTo(10, 1); // on the near bank, in both levels
                setRise(0);
                stage().effect("splash", fox);
            }
        }

        @Override
        public void onDisable() {
            listening.forEach(Subscription::cancel);
        }

        private void setRise(float speed) {
            fox.body().setLinearVelocity(new Vec2(fox.body().getLinearVelocity().x, speed));
        }

        /** Returns what the fox stands on. It asks the physics each time, so there is no field to save. */
        private Optional<Body> floor() {
            for (ContactEdge edge = fox.body().getContactList(); edge != null; edge = edge.next) {
                boolean solid = edge.contact.isTouching()
                        && !edge.other.getFixtureList().isSensor();
                if (solid && edge.other.getPosition().y < fox.y() - 0.5f) {
                    return Optional.of(edge.other);
                }
            }
            return Optional.empty();
        }
    }

    /** Is pushed over Playing for half a second, in which the keys do nothing. Its countdown pops it. */
    private static final class Stung extends State {
        private final Entity fox;
        private final Countdown recover;

        Stung(Entity fox, Countdown recover) {
            this.fox = fox;
            this.recover = recover;
        }

        @Override
        public void onEnterState() {
            stage().effect("ouch", fox);
            recover.start(35);
        }

        @Override
        public void onDisable() {
            recover.cancel();
        }
    }

    // A set-up runs on every visit and in every load. It makes everything, and Timebox removes what was taken.

    private static void setUpMeadow(Entity fox) {
        Stage stage = fox.stage();
        frame(fox, 40);
        scenery(stage, "hills", 3.5f, 10, 30);
        scenery(stage, "sun", 7.2f, 12);
        scenery(stage, "cloud", 6.6f, 7, 19, 26, 36);
        scenery(stage, "tree", 1.7f, 4.5f, 23, 35);
        scenery(stage, "flowers", 0.45f, 1, 7.5f, 15, 21, 29);
        ground(stage, "turf", 0, 4);
        ground(stage, "turf", 20, 5);
        ledge(stage, 9, 1.75f);
        ledge(stage, 13.5f, 3.75f);
        ledge(stage, 27, 1.75f);
        ledge(stage, 31.5f, 3.75f);
        coins(stage, 4, 0.7f, 9, 2.7f, 13.5f, 4.7f, 17.5f, 7, 22, 0.7f, 27, 2.7f, 14, 0.7f, 31, 0.7f);
        patrol(stage.spawn("wasp", 12, 0.6f), 12, 15);
        patrol(stage.spawn("wasp", 28, 0.6f), 28, 33);
        stage.items()
                .place(new Pickup(stage.circle("key", 0.5f)
                        .sprite("key")
                        .at(32, 4.7f)
                        .fixed()
                        .sensor()
                        .add()));
        door(fox, 38.5f, "cave", 4);
    }

    private static void setUpCave(Entity fox) {
        Stage stage = fox.stage();
        frame(fox, 32);
        scenery(stage, "cavern", 3.5f, 8, 24);
        scenery(stage, "crystal", 0.68f, 5.5f, 11, 21, 28);
        scenery(stage, "lantern", 3.3f, 1.5f, 30);
        ground(stage, "rock", 0, 3);
        ground(stage, "rock", 20, 3);
        ledge(stage, 8, 1.95f);
        ledge(stage, 26, 4.25f);
        patrol(stage.spriteBox("raft", "ledge").at(13.6f, -0.25f).kinematic().add(), 13.6f, 18.4f);
        patrol(stage.spawn("wasp", 25.5f, 0.6f), 25.5f, 28);
        coins(stage, 6, 0.7f, 7.3f, 2.9f, 8.7f, 2.9f, 14, 3, 16, 0.8f, 20.5f, 3, 23, 0.7f, 26, 3);
        stage.spriteBox("chest", "chest").at(30, 0.9f).fixed().sensor().add();
        door(fox, 1.5f, "meadow", 36);
    }

    /** Walls a level in, and has the camera follow the fox within it. */
    private static void frame(Entity fox, float width) {
        fox.stage()
                .chain("walls", 0, -20, 0, 0, width, 0, width, -20)
                .at(0, 15)
                .add()
                .setVisible(false);
        fox.stage().cameraFollow(fox, 17, 11);
        fox.stage().cameraLimits(0, -2, width, 9);
    }

    /** Adds a door, which puts the fox at {@code arrival} in another level. */
    private static void door(Entity fox, float x, String level, float arrival) {
        Stage stage = fox.stage();
        stage.loadSprites("door");
        stage.box("door", 0.4f, 2.6f)
                .sprite("door")
                .at(x, 1.3f)
                .fixed()
                .sensor()
                .add()
                .onContact(other -> {
                    fox.moveTo(arrival, 0.66f);
                    stage.enterLevel(level);
                });
    }

    /** Moves an entity to and fro. Its direction is its velocity, which Timebox saves. */
    private static void patrol(Entity walker, float left, float right) {
        walker.stage().onTick(() -> {
            if (walker.x() <= left || walker.x() >= right) {
                walker.body().setLinearVelocity(new Vec2(walker.x() <= left ? 2 : -2, 0));
                walker.setMirrored(walker.x() >= right);
            }
        });
    }

    private static void ground(Stage stage, String sprite, float left, int tiles) {
        stage.box("ground " + (int) left, tiles * 4, 2)
                .at(left + tiles * 2, -1)
                .fixed()
                .add()
                .setVisible(false);
        for (int tile = 0; tile < tiles; tile++) {
            scenery(stage, sprite, -1, left + tile * 4 + 2);
        }
    }

    private static void ledge(Stage stage, float x, float y) {
        stage.spriteBox("ledge " + (int) x, "ledge").at(x, y).fixed().add();
    }

    private static void coins(Stage stage, float... places) {
        for (int i = 0; i < places.length; i += 2) {
            stage.spawn("coin " + (i / 2 + 1), "coin", places[i], places[i + 1]);
        }
    }

    private static void scenery(Stage stage, String sprite, float y, float... xs) {
        for (float x : xs) {
            stage.spriteBox(sprite + " " + (int) x, sprite)
                    .at(x, y)
                    .decoration()
                    .add();
        }
    }

    @Override
    public String id() {
        return "burrow";
    }

    @Override
    public String title() {
        return "The fox's burrow";
    }

    @Override
    public String group() {
        return "Games";
    }

    @Override
    public String description() {
        return "A platformer of two levels. Leaving a level saves it, and coming back loads it.";
    }

    @Override
    public List<String> notes() {
        return List.of(
                "Fetch the key, and carry it through the door to the chest. Jump on a wasp to squash it.",
                "Go back to the meadow: the coins that you took are still gone.",
                "Save in the cave, and find the meadow under \"levels\" in the save.");
    }

    @Override
    public List<Demo> demos() {
        Demo toTheCave = run(Demo.named("key", "Carry the key through the door").down(Key.RIGHT), 25, 14, 12, 41, 13)
                .play(70)
                .up(Key.RIGHT);
        return List.of(toTheCave
                .say("The meadow is saved, and the key came along.")
                .play(30)
                .save()
                .play(20)
                .load()
                .hold(Key.LEFT, 25)
                .play(20)
                .pause("Coming back is a load of the meadow. Its coins stay gone."));
    }

    /** Waits for each of these numbers of ticks, and then makes a full jump. */
    private static Demo run(Demo demo, int... waits) {
        for (int wait : waits) {
            demo = demo.play(wait).hold(Key.SPACE, 38);
        }
        return demo;
    }

    @Override
    public boolean savesAreComplete() {
        return true;
    }
}
