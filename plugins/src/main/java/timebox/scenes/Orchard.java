package timebox.scenes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jbox2d.common.Vec2;
import org.jspecify.annotations.Nullable;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.Json;
import timebox.api.Key;
import timebox.api.KeyControl;
import timebox.api.Pickup;
import timebox.api.SaveParticipant;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.api.Subscription;
import timebox.api.Tween;

/** A small game that puts the ideas together: keys, three state machines, a tween, a follower, slots and pickups. */
public final class Orchard implements ScenePlugin {
    private static final float PATH_EDGE = -2.75f; // y where the path ends and the grass begins
    private static final float FENCE = 7.6f; // x of the hedge with the gate in it
    private static final float FOX_SPEED = 4.5f; // metres a second
    private static final float REACH = 1.6f; // metres
    private static final int ACROSS_THE_GRASS = 70; // ticks that the fox takes from the path to a fruit
    private static final int TREE_TO_TREE = 67; // ticks

    private final List<Holder> slots = new ArrayList<>();

    @Override
    public void build(Stage stage) {
        stage.world().setGravity(new Vec2()); // the orchard is seen from above
        stage.camera(0, 0.4f, 20.4f, 15.2f);
        buildOrchard(stage);
        stage.loadSprites("fox", "fox-run");

        Entity fox = stage.circle("fox", 0.5f)
                .sprite("fox")
                .at(-6, -3.6f)
                .upright()
                .friction(0)
                .layer(3)
                .add();
        Holder mouth = new Holder(fox, 1.1f, -0.25f);
        stage.saves().register(mouth);
        StateMachine gate = addGateMachine(
                stage.spriteBox("gate", "gate").at(FENCE, -4.85f).kinematic().add());
        Follower robot = new Follower(
                character(stage, "robot").at(-8, -4.2f).add(),
                () -> new Vec2(Math.min(Math.max(fox.x() - 2, -9), FENCE - 1.5f), -4.2f),
                (follower, slot) -> store(follower, slot, gate));
        stage.saves().register(robot);
        stage.onTick(robot::update);

        StateMachine game = addGameMachine(fox, new Playing(stage, fox, () -> takeOrHandOver(mouth, robot)));
        new GardenerStates(stage, fox).addMachine(() -> game.changeState("Caught"));
        stage.watch("fruit stored", this::stored);
        stage.banner(() -> switch (game.currentState()) {
            case "Caught" -> "Caught! Rewind, and try another way.";
            case "Won" -> "You got away with the lot!";
            default -> hint(mouth);
        });
    }

    private static StateMachine addGameMachine(Entity fox, State playing) {
        StateMachine game = fox.stage().machine("Game");
        game.setSaveId("GameStateMachine");
        game.addState("Playing", playing);
        game.addState("Caught", new Ending(fox, "caught"));
        game.addState("Won", new Ending(fox, "escaped"));
        return game;
    }
    /** The player steers the fox. */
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
    /** The game is over: it fires one effect, and the fox stands still. */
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

    private static StateMachine addGateMachine(Entity gate) {
        StateMachine machine = gate.stage().machine("Gate");
        machine.setSaveId("GateStateMachine");
        machine.addState("Shut", new State() {});
        machine.addState("Opening", new Opening(gate));
        machine.addState("Open", new State() {});
        return machine;
    }

    /** Slides the gate into the hedge with a tween. */
    private static final class Opening extends State {
        private static final float SLIDE = 3.8f; // metres

        private record SavedOpening(float progress) {}

        private final Entity gate;
        private final float shutY; // read in build, so it is the same after a load
        private final Tween tween = new Tween(2);

        Opening(Entity gate) {
            this.gate = gate;
            shutY = gate.y();
        }

        @Override
        public void onEnterState() {
            tween.restart();
            stage().effect("creak", gate);
        }

        @Override
        public void onUpdate(float seconds) {
            tween.advance(seconds);
            gate.moveTo(gate.x(), tween.between(shutY, shutY + SLIDE));
            if (tween.isCompleted()) {
                machine().changeState("Open");
            }
        }

        @Override
        public String serializeState() {
            return Json.write(new SavedOpening(tween.progress()));
        }

        @Override
        public void onRestoreState(String data) {
            tween.resume(
                    data.isEmpty() ? 0 : Json.read(data, SavedOpening.class).progress());
        }
    }

    /** The gardener and his state machine. He patrols, and chases the fox if he sees it on the grass. */
    private static final class GardenerStates {
        private static final float SIGHT_DISTANCE = 3; // metres
        private static final float CATCH_DISTANCE = 1.1f; // metres
        private static final float PATROL_SPEED = 2; // metres a second
        private static final float CHASE_SPEED = 5; // a little faster than the fox
        private static final int STARTLED_TICKS = 30; // the fox's head start
        private static final float PATROL_LEFT = -7.5f; // he walks between this x and the next
        private static final float PATROL_RIGHT = 5.5f;
        private static final float PATROL_Y = 0.5f;

        private final Entity gardener;
        private final Entity sight;
        private final Entity fox;

        GardenerStates(Stage stage, Entity fox) {
            this.fox = fox;
            sight = character(stage, "sight").at(-1, PATROL_Y).layer(0).add();
            gardener = character(stage, "gardener").at(-1, PATROL_Y).add();
            stage.loadSprites("gardener-run-1", "gardener-run-2");
        }

        void addMachine(Runnable onCatch) {
            StateMachine machine = fox.stage().machine("Gardener");
            machine.setSaveId("GardenerStateMachine");
            machine.addState("Patrol", new Patrol());
            machine.addState("Chase", new Chase(onCatch));
            machine.addState("Gloat", new State() {});
        }

        private boolean walkTo(Vec2 goal, float speed) {
            boolean arrived = stepTowards(gardener, goal, speed);
            sight.moveTo(gardener.x(), gardener.y());
            return arrived;
        }

        private boolean isFoxOnTheGrass() {
            return fox.y() > PATH_EDGE;
        }

        private final class Patrol extends State {
            private record SavedPatrol(boolean headingRight) {}

            private boolean headingRight;

            @Override
            public void onEnterState() {
                headingRight = gardener.x() <= (PATROL_LEFT + PATROL_RIGHT) / 2;
                gardener.setSprite("gardener");
            }

            @Override
            public void onUpdate(float seconds) {
                if (walkTo(new Vec2(headingRight ? PATROL_RIGHT : PATROL_LEFT, PATROL_Y), PATROL_SPEED)) {
                    headingRight = !headingRight;
                }
                if (isFoxOnTheGrass() && distance(gardener, fox) < SIGHT_DISTANCE) {
                    machine().changeState("Chase");
                }
            }

            @Override
            public String serializeState() {
                return Json.write(new SavedPatrol(headingRight));
            }

            @Override
            public void onRestoreState(String data) {
                headingRight =
                        !data.isEmpty() && Json.read(data, SavedPatrol.class).headingRight();
            }
        }

        private final class Chase extends State {
            private record SavedChase(int ticks) {}

            private final Runnable onCatch;
            private int ticks; // since he saw the fox

            Chase(Runnable onCatch) {
                this.onCatch = onCatch;
            }

            @Override
            public void onEnterState() {
                ticks = 0;
                gardener.setSprite("gardener-run-1");
                stage().effect("shout", gardener);
            }

            @Override
            public void onUpdate(float seconds) {
                ticks++;
                if (!isFoxOnTheGrass()) {
                    machine().changeState("Patrol");
                } else if (distance(gardener, fox) < CATCH_DISTANCE) {
                    machine().changeState("Gloat");
                    onCatch.run();
                } else if (ticks > STARTLED_TICKS) {
                    walkTo(fox.body().getPosition(), CHASE_SPEED);
                    gardener.setSprite(ticks / 8 % 2 == 0 ? "gardener-run-1" : "gardener-run-2");
                }
            }

            @Override
            public String serializeState() {
                return Json.write(new SavedChase(ticks));
            }

            @Override
            public void onRestoreState(String data) {
                ticks = data.isEmpty() ? 0 : Json.read(data, SavedChase.class).ticks();
            }
        }
    }

    /**
     * Holds one pickup. It saves the pickup's id, and requests the pickup in a load, so it does not matter which of
     * the two is restored first.
     */
    private static class Holder implements SaveParticipant {
        private record SavedHolder(String held) {}

        final Entity entity;
        String held = ""; // the save id of the item that it holds or waits for

        @Nullable
        Pickup item; // null while the request for it waits

        private final float right; // where the item is drawn, in metres from the entity
        private final float up;

        Holder(Entity entity, float right, float up) {
            this.entity = entity;
            this.right = right;
            this.up = up;
        }

        @Override
        public String getSaveId() {
            return entity.id();
        }

        @Override
        public String serializeState() {
            return Json.write(new SavedHolder(held));
        }

        @Override
        public void restoreState(String data) {
            held = Json.read(data, SavedHolder.class).held();
            if (!held.isEmpty()) {
                entity.stage().items().requestPickup(this, held, this::hold);
            }
        }

        /** Returns whether it neither holds an item nor waits for one. */
        boolean isFree() {
            return held.isEmpty();
        }

        void hold(Pickup pickup) {
            held = pickup.getSaveId();
            item = pickup;
            pickup.pickUp(entity, right, up);
        }

        /** Lets go of its item, if it has one, and returns it. */
        Optional<Pickup> release() {
            Optional<Pickup> released = Optional.ofNullable(item);
            if (released.isPresent()) {
                held = "";
                item = null;
            }
            return released;
        }
    }

    /** A holder that walks to the entity that it is sent to, and then home. It saves ids, never objects. */
    private static final class Follower extends Holder {
        private static final float SPEED = 5; // metres a second

        private record SavedFollower(String held, String errand) {}

        private final Supplier<Vec2> home;
        private final BiConsumer<Follower, Entity> onArrival;
        private String errand = ""; // the id of the entity that it is walking to

        Follower(Entity entity, Supplier<Vec2> home, BiConsumer<Follower, Entity> onArrival) {
            super(entity, 1, -0.05f);
            this.home = home;
            this.onArrival = onArrival;
        }

        @Override
        public String serializeState() {
            return Json.write(new SavedFollower(held, errand));
        }

        @Override
        public void restoreState(String data) {
            SavedFollower saved = Json.read(data, SavedFollower.class);
            held = saved.held();
            errand = saved.errand();
            if (!held.isEmpty()) {
                entity.stage().items().requestPickup(this, held, this::hold);
            }
        }

        void sendTo(Entity goal) {
            errand = goal.id();
        }

        /** Takes a step. While its request waits it stands still, so that it cannot end up with two items. */
        void update() {
            boolean waiting = item == null && !isFree();
            entity.setLabel(waiting ? "waiting for " + held : "");
            if (waiting) {
                return;
            }
            Optional<Entity> goal = entity.stage().findEntity(errand);
            if (goal.isEmpty()) {
                stepTowards(entity, home.get(), SPEED);
            } else if (stepTowards(entity, goal.get().body().getPosition(), SPEED)) {
                errand = "";
                onArrival.accept(this, goal.get());
            }
        }
    }

    private void takeOrHandOver(Holder mouth, Follower robot) {
        Entity fox = mouth.entity;
        if (mouth.isFree()) {
            fox.stage().items().pickups().stream()
                    .filter(fruit -> !fruit.isPickedUp() && distance(fox, fruit.entity()) < REACH)
                    .findFirst()
                    .ifPresent(mouth::hold);
        } else if (robot.isFree() && distance(fox, robot.entity) < 2 * REACH) {
            mouth.release().ifPresent(fruit -> {
                robot.hold(fruit);
                slots.stream().filter(Holder::isFree).findFirst().ifPresent(slot -> robot.sendTo(slot.entity));
            });
        }
    }

    private void store(Follower robot, Entity goal, StateMachine gate) {
        slots.stream()
                .filter(slot -> slot.entity.equals(goal))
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

    private String hint(Holder mouth) {
        if (stored() == slots.size()) {
            return "Run for the gate!";
        }
        return mouth.isFree() ? "Arrows walk, and Space takes a fruit" : "Bring it to the robot, and press Space";
    }

    private void buildOrchard(Stage stage) {
        stage.spriteBox("orchard", "orchard").at(0, 0).decoration().add();
        stage.chain("border", -9.4f, -6.8f, 9.6f, -6.8f, 9.6f, 6.6f, -9.4f, 6.6f, -9.4f, -6.8f)
                .add()
                .setVisible(false);
        stage.spriteBox("hedge", "hedge").at(FENCE, 2.125f).fixed().layer(1).add();
        for (int i = 0; i < 3; i++) {
            stage.spriteBox("tree-" + (i + 1), "tree")
                    .at(-6 + 5 * i, 5)
                    .decoration()
                    .add();
            Entity tray = stage.spriteBox("slot-" + (i + 1), "slot")
                    .at(-1 + 2 * i, -6)
                    .decoration()
                    .add();
            Holder slot = new Holder(tray, 0, 0);
            stage.saves().register(slot);
            slots.add(slot);
        }
        stage.items().place(new Pickup(fruit(stage, "apple").at(-6, 2.6f).add()));
        stage.items().place(new Pickup(fruit(stage, "pear").at(-1, 2.6f).add()));
        fruit(stage, "plum").prefab();
    }

    private static EntityBuilder fruit(Stage stage, String kind) {
        stage.loadSprites(kind);
        return stage.circle(kind, 0.4f).sprite(kind).kinematic().sensor().layer(1);
    }

    /** Starts a character: it goes where the scene puts it, and pushes nothing. */
    private static EntityBuilder character(Stage stage, String name) {
        return stage.spriteBox(name, name).kinematic().sensor().layer(2);
    }

    /** Takes one tick's step towards a point, at this many metres a second, and returns whether it has arrived. */
    private static boolean stepTowards(Entity walker, Vec2 goal, float speed) {
        Vec2 here = walker.body().getPosition();
        Vec2 way = goal.sub(here);
        float step = speed * Stage.TICK_SECONDS;
        boolean arrives = way.length() <= step;
        if (Math.abs(way.x) > step / 4) {
            walker.setMirrored(way.x < 0);
        }
        float waddle =
                arrives ? 0 : 0.08f * (float) StrictMath.sin(walker.stage().tick() / 2.5);
        walker.body().setTransform(arrives ? goal.clone() : here.add(way.mul(step / way.length())), waddle);
        return arrives;
    }

    /** Returns the distance between two entities, in metres. */
    private static float distance(Entity from, Entity to) {
        return to.body().getPosition().sub(from.body().getPosition()).length();
    }

    @Override
    public boolean savesAreComplete() {
        return true;
    }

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
                "Walk with the arrow keys. Space takes a fruit, and hands it to the robot.",
                "Keep out of the gardener's circle. On the path you are safe.",
                "Caught? Hold Backspace to go back in time, and let go to try again.",
                "Save while the gate is opening, and walk through the load. What is restored, and what does not happen again?");
    }

    @Override
    public List<Demo> demos() {
        return List.of(
                win(),
                caught(Demo.named("caught", "Get caught"))
                        .pause("Caught. Rewind to before he saw you, and go another way."),
                raid(caught(Demo.named("second-chance", "Get caught, and load")
                                .play(10)
                                .save()
                                .say("Saved, on the path."))
                        .pause("Caught. Now we load.")
                        .load()
                        .say("This time the fox goes where the gardener is not.")));
    }

    private static Demo win() {
        Demo apple =
                raid(Demo.named("win", "A clean getaway").say("The fox takes the apple while his back is turned."));
        Demo pear = raid(apple.hold(Key.RIGHT, TREE_TO_TREE)
                .say("It waits on the path until he has gone by.")
                .play(240));
        Demo plum = raid(pear.hold(Key.RIGHT, TREE_TO_TREE).say("The plum was spawned in play."));
        return plum.say("The third fruit opens the gate.")
                .hold(Key.DOWN, 22)
                .play(120)
                .hold(Key.RIGHT, 80)
                .play(30)
                .say("Won, with keys alone. Every press is in the recording.");
    }

    /** Adds the key presses that run up to a fruit, take it, run back and hand it over. */
    private static Demo raid(Demo demo) {
        return demo.hold(Key.UP, ACROSS_THE_GRASS)
                .hold(Key.SPACE, 5)
                .hold(Key.DOWN, ACROSS_THE_GRASS)
                .hold(Key.SPACE, 5);
    }

    private static Demo caught(Demo demo) {
        return demo.say("The fox walks straight into the gardener's sight.")
                .hold(Key.RIGHT, 110)
                .hold(Key.UP, 40)
                .play(100);
    }
}
