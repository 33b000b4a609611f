package timebox.scenes;

import java.util.List;
import org.jbox2d.common.Vec2;
import org.jspecify.annotations.Nullable;
import timebox.api.Countdown;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.Key;
import timebox.api.Pointer;
import timebox.api.ScenePlugin;
import timebox.api.Stage;

/** A tower defence that is played with the mouse. Each tower saves the wasp that it aims at, and has a countdown. */
public final class Picnic implements ScenePlugin {
    private static final List<Vec2> PATH = List.of(
            new Vec2(-9.5f, 1.5f),
            new Vec2(-5, 1.5f),
            new Vec2(-5, -3.5f),
            new Vec2(1, -3.5f),
            new Vec2(1, 3.5f),
            new Vec2(6.5f, 3.5f),
            new Vec2(6.5f, -3.5f));
    private static final int WAVES = 5;
    private static final float RANGE = 3.5f; // metres
    private static final float SHOT_SPEED = 16; // metres a second

    private enum Kind {
        HEN("hen", "egg", 5, 35, 1),
        ROBOT("robot", "plum", 12, 60, 5);

        final String prefab;
        final String shot;
        final int cost;
        final int reloadTicks;
        final int damage;

        Kind(String prefab, String shot, int cost, int reloadTicks, int damage) {
            this.prefab = prefab;
            this.shot = shot;
            this.cost = cost;
            this.reloadTicks = reloadTicks;
            this.damage = damage;
        }
    }

    private record Saved(int gold, int slices, int wave, int toCome, Kind chosen) {}

    private int gold = 10;
    private int slices = 5;
    private int wave;
    private int toCome; // the wasps of this wave that have not appeared yet
    private Kind chosen = Kind.HEN;

    @Override
    public void build(Stage stage) {
        stage.world().setGravity(new Vec2()); // the park is seen from above
        stage.camera(0, 0, 20.4f, 13.4f);
        buildPark(stage);
        stage.spriteBox("wasp", "wasp").kinematic().sensor().layer(2).prefab(Wasp::new);
        for (Kind kind : Kind.values()) {
            stage.spriteBox(kind.prefab, kind.prefab).decoration().layer(1).prefab(tower -> new Tower(tower, kind));
            stage.loadSprites(kind.shot);
            stage.circle(kind.shot, 0.3f)
                    .sprite(kind.shot)
                    .sensor()
                    .spin(9)
                    .layer(3)
                    .prefab(shot -> stage.countdown("flight", shot::remove).start(20));
        }

        Pointer pointer = stage.pointer();
        Entity ring = stage.spriteBox("range", "range").decoration().add();
        ring.setVisible(false);
        stage.onTick(() -> {
            ring.moveTo(pointer.x(), pointer.y());
            ring.setVisible(gold >= chosen.cost && isFree(stage, pointer.x(), pointer.y()));
        });
        Waves waves = new Waves(stage);
        pointer.onPress(() -> buildTower(stage, waves, pointer.x(), pointer.y()));
        stage.key(Key.DIGIT_1, "Choose the hen: 5 gold, quick").onPress(() -> chosen = Kind.HEN);
        stage.key(Key.DIGIT_2, "Choose the robot: 12 gold, strong").onPress(() -> chosen = Kind.ROBOT);

        stage.saves().register("game", Saved.class, () -> new Saved(gold, slices, wave, toCome, chosen), saved -> {
            gold = saved.gold();
            slices = saved.slices();
            wave = saved.wave();
            toCome = saved.toCome();
            chosen = saved.chosen();
        });
        stage.watch("gold", () -> gold);
        stage.watch("slices", () -> slices);
        stage.hud(() -> "Gold " + gold + "   Pie " + slices + "   Wave " + wave + " of " + WAVES);
        stage.hud(() -> "Click the grass: a " + chosen.prefab + " for " + chosen.cost);
        stage.banner(() -> slices == 0
                ? "The pie is gone. Rewind!"
                : wave == WAVES && toCome == 0 && wasps(stage).isEmpty() ? "The pie is safe!" : "");
    }

    /** Throws at one wasp for as long as that is in range. */
    private static final class Tower {
        private record Aim(@Nullable Entity target) {}

        private final Entity self;
        private final Kind kind;
        private final Countdown reload;
        private @Nullable Entity target;

        Tower(Entity self, Kind kind) {
            this.self = self;
            this.kind = kind;
            Stage stage = self.stage();
            reload = stage.countdown("reload", () -> {});
            stage.onTick(this::update);
            // The wasp is saved as its id. If it has been removed, it comes back as null.
            stage.saves().register(self.id(), Aim.class, () -> new Aim(target), aim -> target = aim.target());
        }

        private void update() {
            if (target == null || target.isRemoved() || !isInRange(target)) {
                target = wasps(self.stage()).stream()
                        .filter(this::isInRange)
                        .findFirst()
                        .orElse(null);
            }
            if (target != null && reload.ticksLeft() == 0) {
                Vec2 way = target.body().getPosition().sub(self.body().getPosition());
                way.addLocal(target.body().getLinearVelocity().mul(way.length() / SHOT_SPEED))
                        .normalize();
                Entity shot = self.stage().spawn(kind.shot, self.x(), self.y());
                shot.setScale(0.6f);
                shot.body().setLinearVelocity(way.mul(SHOT_SPEED));
                self.setMirrored(way.x < 0);
                reload.start(kind.reloadTicks);
            }
        }

        private boolean isInRange(Entity wasp) {
            return wasp.body().getPosition().sub(self.body().getPosition()).length() <= RANGE;
        }
    }

    /** Flies along the path. It is stronger and faster in each wave, and shrinks as it is hit. */
    private final class Wasp {
        private record Flight(int corner, int health, float speed) {}

        private final Entity self;
        private int corner = 1;
        private int health = 2 + wave * wave * 2 / 5;
        private float speed = 2.2f + 0.3f * wave;

        Wasp(Entity self) {
            this.self = self;
            self.stage().onTick(this::fly);
            self.onContact(this::hitBy);
            self.stage().saves().register(self.id(), Flight.class, () -> new Flight(corner, health, speed), saved -> {
                corner = saved.corner();
                health = saved.health();
                speed = saved.speed();
            });
        }

        private void fly() {
            Vec2 way = PATH.get(corner).sub(self.body().getPosition());
            if (way.normalize() < 0.1f && ++corner == PATH.size()) {
                self.stage().effect("munch", self);
                slices = Math.max(0, slices - 1);
                self.remove();
            } else {
                self.body().setLinearVelocity(way.mul(speed));
                self.setScale(0.8f + 0.06f * health);
            }
        }

        private void hitBy(Entity shot) {
            health -= shot.prefab().equals(Kind.HEN.shot) ? Kind.HEN.damage : Kind.ROBOT.damage;
            shot.remove();
            if (health <= 0) {
                gold += 2;
                self.remove();
            }
        }
    }

    /** Sends the wasps. Both countdowns start themselves again, and a load resumes them. */
    private final class Waves {
        private final Stage stage;
        private final Countdown nextWave;
        private final Countdown nextWasp;

        Waves(Stage stage) {
            this.stage = stage;
            nextWave = stage.countdown("next wave", this::begin);
            nextWasp = stage.countdown("next wasp", this::sendWasp);
        }

        /** Sends the first wave in two seconds, unless that has been done. */
        void start() {
            if (wave == 0 && nextWave.ticksLeft() == 0) {
                nextWave.start(120);
            }
        }

        private void begin() {
            if (slices > 0) {
                wave++;
                toCome = 3 + 2 * wave;
                stage.effect("wave " + wave);
                sendWasp();
            }
        }

        private void sendWasp() {
            stage.spawn("wasp", PATH.get(0).x, PATH.get(0).y);
            if (--toCome > 0) {
                nextWasp.start(40);
            } else if (wave < WAVES) {
                nextWave.start(300);
            }
        }
    }

    private void buildTower(Stage stage, Waves waves, float x, float y) {
        if (gold < chosen.cost) {
            stage.effect("not enough gold");
        } else if (!isFree(stage, x, y)) {
            stage.effect("no room there");
        } else {
            gold -= chosen.cost;
            stage.spawn(chosen.prefab, x, y);
            waves.start();
        }
    }

    /** Returns whether a place is on the grass, and clear of the path and the towers. */
    private static boolean isFree(Stage stage, float x, float y) {
        for (int i = 1; i < PATH.size(); i++) {
            Vec2 low = Vec2.min(PATH.get(i - 1), PATH.get(i));
            Vec2 high = Vec2.max(PATH.get(i - 1), PATH.get(i));
            if (x > low.x - 1.1f && x < high.x + 1.1f && y > low.y - 1.1f && y < high.y + 1.1f) {
                return false;
            }
        }
        return Math.abs(x) < 9.3f
                && Math.abs(y) < 5.7f
                && stage.entities().stream()
                        .filter(other ->
                                other.prefab().equals("hen") || other.prefab().equals("robot"))
                        .noneMatch(tower -> Math.abs(tower.x() - x) < 1.3f && Math.abs(tower.y() - y) < 1.3f);
    }

    /** Returns the wasps, oldest first. */
    private static List<Entity> wasps(Stage stage) {
        return stage.entities().stream()
                .filter(entity -> entity.prefab().equals("wasp"))
                .toList();
    }

    private static void buildPark(Stage stage) {
        stage.spriteBox("park", "park").decoration().add();
        stage.spriteBox("tree", "tree").at(-8.2f, -3.9f).decoration().add();
        stage.spriteBox("bush", "bush").at(8.5f, 5.3f).decoration().add();
        stage.spriteBox("bench", "bench").at(-1.8f, -5.4f).decoration().add();
        stage.spriteBox("flowers", "flowers").at(3, -5.5f).decoration().add();
        stage.spriteBox("pie", "pie").at(6.5f, -3.7f).decoration().add().setScale(1.5f);
    }

    @Override
    public String id() {
        return "picnic";
    }

    @Override
    public String title() {
        return "Wasps at the picnic";
    }

    @Override
    public String group() {
        return "Games";
    }

    @Override
    public String description() {
        return "A tower defence. Each tower's target is saved as an id, and a load resumes every countdown.";
    }

    @Override
    public List<String> notes() {
        return List.of(
                "Click the grass to place a hen, and the wasps come. Each is worth 2 gold.",
                "Save in a wave, and find a hen's target and its countdown in the save.");
    }

    @Override
    public List<Demo> demos() {
        return List.of(Demo.named("wave", "Load in the middle of a wave")
                .click(-3, -1)
                .play(20)
                .click(-1, -1.5f)
                .play(220)
                .save()
                .say("Each hen's target is saved as an id.")
                .play(60)
                .load()
                .play(60)
                .pause("The hens aim at the same wasps, and no countdown began anew."));
    }

    @Override
    public boolean savesAreComplete() {
        return true;
    }
}
