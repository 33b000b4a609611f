import org.jbox2d.common.Vec2;
import timebox.api.*;

/** A student's platformer: two levels, a lift, enemies, lives, a checkpoint, coins, a key and a chest. */
public class KeyAndDoor implements ScenePlugin {
    Stage stage;
    Entity player;
    Countdown safe;
    int coins, lives = 3, floors;
    boolean won;
    float checkpoint;
    Pickup key;

    public String id() { return "key-and-door"; }
    public String title() { return "Key and door"; }

    public void build(Stage stage) {
        this.stage = stage;
        player = stage.box("player", 0.8f, 1).at(0, 1).upright().friction(0).add();
        safe = stage.countdown("safe", () -> {});
        KeyControl left = stage.key(Key.LEFT, "Left"), right = stage.key(Key.RIGHT, "Right");
        stage.key(Key.SPACE, "Jump").onPress(() -> { if (floors > 0) player.body().setLinearVelocity(new Vec2(0, 7)); });
        stage.onTick(() -> {
            float way = (right.isDown() ? 5 : 0) - (left.isDown() ? 5 : 0);
            player.body().setLinearVelocity(new Vec2(way, player.body().getLinearVelocity().y));
            if (player.y() < -6) loseLife();
        });
        player.onContact(this::touch);
        player.onSeparation(other -> floors -= other.id().startsWith("floor") ? 1 : 0);
        stage.cameraFollow(player, 16, 10);
        stage.level("meadow", this::meadow);
        stage.level("cave", this::cave);
        stage.watch("coins", () -> coins);
        stage.watch("lives", () -> lives);
        stage.watchText("level", stage::currentLevel);

        // Save code begins.
        record Saved(int coins, int lives, int floors, boolean won, float checkpoint, Pickup key) {}
        stage.saves().register("game", Saved.class, () -> new Saved(coins, lives, floors, won, checkpoint, key), s -> {
            coins = s.coins(); lives = s.lives(); floors = s.floors(); won = s.won(); checkpoint = s.checkpoint();
            key = s.key();
            if (key != null) key.pickUp(player, 0, 1);
        });
        // Save code ends.
    }

    void meadow() {
        stage.box("floor", 32, 1).at(12, -0.5f).fixed().add();
        Entity lift = stage.box("floor lift", 3, 0.3f).at(6, 3.5f).kinematic().velocity(0, 1).add();
        stage.onTick(() -> { if (Math.abs(lift.y() - 3.5f) > 1) lift.body().setLinearVelocity(new Vec2(0, lift.y() > 3.5f ? -1 : 1)); });
        for (int i = 0; i < 4; i++) thing("coin" + i, 2 + 2 * i);
        thing("flag", 10);
        enemy(14, 16);
        stage.items().place(new Pickup(thing("key", 20)));
        thing("door", 25).onContact(other -> travel("cave", 0));
    }

    void cave() {
        stage.box("floor", 20, 1).at(5, -0.5f).fixed().add();
        thing("door", -3).onContact(other -> travel("meadow", 22));
        for (int i = 0; i < 2; i++) thing("coin" + i, 2 + 2 * i);
        thing("chest", 7);
        enemy(10, 13);
    }

    void touch(Entity other) {
        String id = other.id();
        if (id.startsWith("floor")) floors++;
        if (id.startsWith("coin")) { coins++; other.remove(); stage.effect("ding"); }
        if (id.equals("flag")) { checkpoint = other.x(); other.setColor(Palette.GREEN); }
        if (id.equals("enemy") && safe.ticksLeft() == 0) loseLife();
        if (id.equals("key")) { key = stage.items().findPickupBySaveId(id).get(); key.pickUp(player, 0, 1); }
        if (id.equals("chest") && key != null) { key.entity().remove(); key = null; won = true; stage.effect("win"); }
    }

    void travel(String level, float x) { checkpoint = x; player.moveTo(x, 1); stage.enterLevel(level); }

    void loseLife() { lives = lives == 1 ? 3 : lives - 1; safe.start(120); player.moveTo(checkpoint, 1); }

    Entity thing(String id, float x) { return stage.circle(id, 0.3f).at(x, 0.6f).fixed().sensor().add(); }

    void enemy(float from, float to) {
        Entity enemy = stage.box("enemy", 0.6f, 0.6f).at(from, 0.3f).kinematic().sensor().add();
        stage.onTick(() -> { if (enemy.x() <= from || enemy.x() >= to) enemy.body().setLinearVelocity(new Vec2(enemy.x() <= from ? 1.5f : -1.5f, 0)); });
    }
}
