package timebox.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.joints.RevoluteJointDef;
import timebox.api.Countdown;
import timebox.api.Entity;
import timebox.api.Key;
import timebox.api.KeyControl;
import timebox.api.Pickup;
import timebox.api.Pointer;
import timebox.api.SaveParticipant;
import timebox.api.Stage;
import timebox.api.StateMachine;
import timebox.api.Subscription;
import timebox.api.TypedState;

/**
 * A game drawn from a seed, with correct save code, that uses the pointer, countdowns, typed data, a state stack and
 * levels. Every callback adds to one saved number, so a callback that is lost, repeated or out of order changes the save.
 */
final class RandomGame {
    static final List<String> LEVELS = List.of("meadow", "cave", "tower");
    static final List<String> BUTTONS =
            List.of("Push", "Pop", "Change", "Take", "Drop", "Remove", "Leave soon", "Ask", "meadow", "cave", "tower");
    private static final String SVG = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'/>";

    record Saved(
            long trace,
            int contacts,
            List<Pickup> bag,
            Entity target,
            List<Entity> shots,
            Set<Entity> touched,
            Map<String, Integer> visits) {}

    record Work(int ticks, Entity watched) {}

    record Keeper(String wanted, int contacts) {}

    private final Stage stage;
    private final long seed;
    private final Entity player;
    private long trace;
    private int contacts;
    private List<Pickup> bag = new ArrayList<>();
    private Entity target;
    private List<Entity> shots = new ArrayList<>();
    private Set<Entity> touched = new HashSet<>();
    private Map<String, Integer> visits = new LinkedHashMap<>();

    RandomGame(Stage stage, long seed) {
        this.stage = stage;
        this.seed = seed;
        player = stage.box("player", 1, 1).at(0, 0.6f).add();
        stage.box("raft", 2, 0.2f).at(3, 0.3f).add();
        stage.circle("shot", 0.2f)
                .velocity(1, -4)
                .prefab(shot -> stage.countdown("life", shot::remove).start(25));
        stage.circle("wasp", 0.3f).prefab(this::setUpWasp);
        stage.circle("lamp", 0.2f).prefab(lamp -> {
            stage.items().place(new Pickup(lamp));
            repeat("flicker", 7, () -> note(lamp.id()));
            stage.onTick(() -> note("lit " + lamp.id()));
        });
        player.onContact(other -> {
            contacts++;
            touched.add(other);
            target = other;
        });
        player.onSeparation(other -> contacts--);
        stage.onContact((a, b) -> note(a.id() + b.id()));
        addControls(machine("Hero"));
        LEVELS.forEach(name -> stage.level(name, () -> setUpLevel(name)));
        stage.watchText("level", stage::currentLevel);
        stage.hud(() -> "Bag " + bag.size());
        stage.saves()
                .register(
                        "game",
                        Saved.class,
                        () -> new Saved(trace, contacts, bag, target, shots, touched, visits),
                        saved -> {
                            trace = saved.trace();
                            contacts = saved.contacts();
                            bag = saved.bag();
                            bag.forEach(pickup -> pickup.pickUp(player, 0, 1));
                            target = saved.target();
                            shots = saved.shots();
                            touched = saved.touched();
                            visits = saved.visits();
                        });
    }

    private void addControls(StateMachine hero) {
        Pointer pointer = stage.pointer();
        pointer.onPress(() -> shots.add(stage.spawn("shot", pointer.x(), pointer.y())));
        pointer.onRelease(() -> stage.effect("released"));
        KeyControl shift = stage.key(Key.SHIFT, "Run");
        stage.key(Key.DIGIT_1, "Zoom").onRelease(() -> stage.camera(player.x(), 1, 8, 5));
        stage.onTick(() -> {
            if (shift.isDown() || pointer.isDown()) {
                player.body().setLinearVelocity(new Vec2(pointer.x() - player.x(), 0));
            }
        });
        Countdown leave = stage.countdown("leave", () -> enter(any(LEVELS)));
        stage.button("Leave soon", () -> leave.start(3));
        LEVELS.forEach(name -> stage.button(name, () -> enter(name)));
        stage.button("Push", () -> hero.push(any(List.of("A", "B", "C"))));
        stage.button("Pop", () -> popIfAny(hero));
        stage.button("Change", hero::next);
        stage.button("Take", () -> {
            List<Pickup> free = stage.items().pickups().stream()
                    .filter(pickup -> !pickup.isPickedUp())
                    .toList();
            if (!free.isEmpty()) {
                bag.add(any(free));
                bag.get(bag.size() - 1).pickUp(player, 0, 1);
            }
        });
        stage.button("Drop", () -> {
            if (!bag.isEmpty()) {
                bag.remove(0).drop(player.x(), 2);
            }
        });
        stage.button("Remove", () -> {
            Entity victim = any(stage.entities());
            if (victim.id().contains("crate") || victim.id().contains("wasp")) {
                victim.remove();
            }
        });
    }

    private void setUpLevel(String name) {
        Random shape = new Random(seed * 31 + name.hashCode());
        player.moveTo(0, 0.6f);
        stage.cameraFollow(player, 10, 6);
        stage.sprite(name, 1, 1, SVG);
        Entity ground = shape.nextBoolean()
                ? stage.box("ground", 30, 1).at(0, -0.5f).fixed().add()
                : stage.chain("ground", -15, 0, -1, 0, 2, 0, 15, 1).add();
        Entity crate = null;
        for (int i = 2 + shape.nextInt(3); i > 0; i--) {
            crate = stage.box("crate" + i, 0.8f, 0.8f)
                    .at(stage.random().nextInt(3) - 3, i)
                    .add();
        }
        if (shape.nextBoolean()) {
            RevoluteJointDef hinge = new RevoluteJointDef();
            hinge.initialize(ground.body(), crate.body(), new Vec2(crate.x(), 0));
            stage.world().createJoint(hinge);
        }
        stage.items()
                .place(new Pickup(
                        stage.circle(name + " key", 0.2f).at(5, 1).sprite(name).add()));
        stage.items().spawnPickup(name + " lamp", "lamp");
        stage.spawn("wasp", -5, 2);
        StateMachine guard = machine("Guard");
        repeat("wave", 10 + shape.nextInt(10), () -> {
            stage.spawn("wasp", stage.random().nextInt(8) - 4, 2);
            stage.effect("wave");
            guard.push(any(List.of("A", "B", "C")));
        });
        repeat("calm", 12 + shape.nextInt(10), () -> popIfAny(guard));
        stage.onStart("wind", () -> stage.onTick(() -> note("wind")));
        addKeeper(name, ground);
    }

    /** Adds a holder of the level, which counts the ground's contacts and may wait for a pickup. */
    private void addKeeper(String name, Entity ground) {
        Keeper[] now = {new Keeper("", 0)};
        SaveParticipant[] self = {null};
        Runnable ask = () -> stage.items().requestPickup(self[0], now[0].wanted(), pickup -> {});
        self[0] = stage.saves().register("keeper", Keeper.class, () -> now[0], saved -> {
            now[0] = saved;
            if (!saved.wanted().isEmpty()) {
                ask.run();
            }
        });
        ground.onContact(other -> now[0] = new Keeper(now[0].wanted(), now[0].contacts() + 1));
        ground.onSeparation(other -> now[0] = new Keeper(now[0].wanted(), now[0].contacts() - 1));
        stage.button("Ask", () -> {
            if (now[0].wanted().isEmpty()) {
                now[0] = new Keeper("gem of " + name, now[0].contacts());
                ask.run();
            }
        });
    }

    private void setUpWasp(Entity wasp) {
        stage.onTick(() -> note(wasp.id()));
        stage.countdown("life", () -> {
                    wasp.remove();
                    stage.spawn("shot", wasp.x(), 2);
                })
                .start(30);
    }

    private StateMachine machine(String name) {
        StateMachine machine = stage.machine(name);
        machine.setSaveId(name);
        List.of("A", "B", "C").forEach(state -> machine.addState(state, new Working(name + state)));
        return machine;
    }

    private final class Working extends TypedState<Work> {
        private final String name;
        private int ticks;
        private Entity watched;
        private Subscription listening;

        Working(String name) {
            super(Work.class);
            this.name = name;
        }

        @Override
        public void onEnable() {
            listening = stage.onTick(() -> note(name + ticks));
        }

        @Override
        public void onEnterState() {
            stage.effect("enter " + name);
            ticks = 0;
            watched = target == null || target.isRemoved() ? player : target;
        }

        @Override
        public void onUpdate(float seconds) {
            ticks++;
        }

        @Override
        public void onDisable() {
            listening.cancel();
        }

        @Override
        protected Work save() {
            return new Work(ticks, watched);
        }

        @Override
        protected void restore(Work saved) {
            ticks = saved.ticks();
            watched = saved.watched();
        }
    }

    private void repeat(String name, int ticks, Runnable action) {
        Countdown[] self = {null};
        self[0] = stage.countdown(name, () -> {
            action.run();
            self[0].start(ticks);
        });
        self[0].start(ticks);
    }

    private void enter(String level) {
        visits.merge(level, 1, Integer::sum);
        stage.enterLevel(level);
    }

    private static void popIfAny(StateMachine machine) {
        if (machine.stack().size() > 1) {
            machine.pop();
        }
    }

    private <T> T any(List<T> choices) {
        return choices.get(stage.random().nextInt(choices.size()));
    }

    private void note(String what) {
        trace = trace * 31 + what.hashCode();
    }
}
