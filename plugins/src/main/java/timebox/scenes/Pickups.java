package timebox.scenes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jbox2d.common.Vec2;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.ItemManager;
import timebox.api.Option;
import timebox.api.Pickup;
import timebox.api.ScenePlugin;
import timebox.api.Stage;

/** Two {@link Follower}s and three {@link ItemSlot}s, which get their items back whichever is restored first. */
public final class Pickups implements ScenePlugin {
    private static final List<String> KINDS = List.of("apple", "flour", "key", "lantern", "egg", "pie");
    private static final Set<String> PIE_RECIPE = Set.of("apple", "flour");

    private final List<ItemSlot> slots = new ArrayList<>();

    @Override
    public String id() {
        return "pickups";
    }

    @Override
    public String title() {
        return "Followers and pickups";
    }

    @Override
    public String group() {
        return "Save and load";
    }

    @Override
    public String description() {
        return "In a load, a holder may be restored before its item exists. So it requests the item, and the request waits.";
    }

    @Override
    public List<String> notes() {
        return List.of(
                "Have the robot fetch the apple, then walk through a load in each order. When is the request queued?",
                "Fetch again: the apple and the flour make a pie. Find the pie and the apple in the save.",
                "Load with the pickups withheld, save while the request waits, and load that. Is the item lost?",
                "Turn on \"Spawn missing pickups\", and withhold them again.");
    }

    @Override
    public List<Option> options() {
        return List.of(Option.flag("respawn", "Spawn missing pickups", false));
    }

    @Override
    public List<Demo> demos() {
        return PickupDemos.all();
    }

    @Override
    public boolean savesAreComplete() {
        return true;
    }

    @Override
    public void build(Stage stage) {
        stage.world().setGravity(new Vec2()); // the lawn is seen from above
        stage.camera(0, 0, 16, 11.4f);
        Art art = new Art(stage);
        art.scenery("lawn", "lawn", 0, 0);
        art.scenery("tree", "tree", -6.2f, 3.5f);
        art.scenery("flowers", "flowers", 6.8f, -4.6f);
        for (int i = 0; i < 3; i++) {
            ItemSlot slot = new ItemSlot(art.scenery("slot-" + (i + 1), "slot", 2.2f * (i - 1), 4), 0, 0);
            stage.saves().register(slot);
            slots.add(slot);
        }
        for (String kind : KINDS) {
            item(art, kind).at(0, 1).prefab(Pickups::addDrag);
        }
        place(item(art, "apple").at(-5.4f, 0.8f).add());
        place(item(art, "flour").at(-6.4f, -3.8f).add());
        place(item(art, "key").at(2.6f, -4.4f).add());
        place(item(art, "lantern").at(-1.5f, -4.5f).add());

        addFollower(art.character("robot", "robot").at(-2.4f, -0.8f).add(), "Robot");
        addFollower(art.character("dog", "dog").at(2.6f, -1.2f).add(), "Dog");
        addHen(art.scenery("hen", "hen", 6.2f, 3.8f));
        addWasp(art.character("wasp", "wasp").at(-5.6f, 4.2f).layer(3).add());
        stage.button("Empty the slots", () -> slots.forEach(slot -> dropBelow(slot.entity(), slot.release())));
        if (stage.flag("respawn")) {
            stage.saves().onAllRestored(() -> spawnWanted(stage.items()));
        }
    }

    private static EntityBuilder item(Art art, String kind) {
        return art.circle(kind, kind, 0.45f).upright().layer(1);
    }

    private static void place(Entity item) {
        addDrag(item);
        item.stage().items().place(new Pickup(item));
    }

    private static void addDrag(Entity item) {
        item.body().setLinearDamping(8);
    }

    private void addFollower(Entity entity, String name) {
        Stage stage = entity.stage();
        Vec2 home = entity.body().getPosition().clone();
        Follower follower = new Follower(entity, () -> home, this::arrive);
        stage.saves().register(follower);
        stage.onTick(follower::update);
        stage.button(name + ": fetch", () -> fetch(follower));
        stage.button(name + ": put in slot", () -> deliver(follower));
        stage.button(name + ": drop", () -> dropBelow(entity, follower.release()));
    }

    private static void addHen(Entity hen) {
        Stage stage = hen.stage();
        stage.button(
                "Lay an egg",
                () -> stage.items().spawnPickup("egg", hen.x() - stage.random().nextFloat(0.5f, 1.5f), hen.y() - 2));
    }

    private static void addWasp(Entity entity) {
        Stage stage = entity.stage();
        Wasp wasp = new Wasp(entity);
        stage.saves().register(wasp);
        stage.onTick(wasp::update);
        stage.button(
                "Wake the wasp", () -> stage.items().findPickupBySaveId("apple").ifPresent(wasp::pester));
    }

    /** Goes for the other half of a pie if it holds one half, and otherwise for the nearest loose item. */
    private static void fetch(Follower follower) {
        Entity self = follower.entity();
        self.stage().items().pickups().stream()
                .filter(pickup -> !pickup.isPickedUp())
                .min(Comparator.comparing((Pickup pickup) -> !makesPie(follower, pickup))
                        .thenComparingDouble(pickup -> Walk.distance(self, pickup.entity())))
                .ifPresent(pickup -> follower.sendTo(pickup.entity()));
    }

    private void deliver(Follower follower) {
        if (follower.item().isPresent()) {
            slots.stream().filter(ItemSlot::isFree).findFirst().ifPresent(slot -> follower.sendTo(slot.entity()));
        }
    }

    private void arrive(Follower follower, Entity goal) {
        for (ItemSlot slot : slots) {
            if (slot.entity().equals(goal)) {
                if (slot.isFree()) {
                    follower.release().ifPresent(slot::hold);
                }
                deliver(follower); // in case the other follower got there first
                return;
            }
        }
        goal.stage()
                .items()
                .findPickupBySaveId(goal.id())
                .filter(pickup -> !pickup.isPickedUp())
                .ifPresent(pickup -> take(follower, pickup));
    }

    private static void take(Follower follower, Pickup pickup) {
        Entity self = follower.entity();
        if (makesPie(follower, pickup)) {
            follower.release().ifPresent(half -> half.entity().remove());
            pickup.entity().remove();
            follower.hold(self.stage().items().spawnPickup("pie", self.x(), self.y()));
            self.stage().effect("pie baked", self);
        } else {
            dropBelow(self, follower.release());
            follower.hold(pickup);
        }
    }

    private static boolean makesPie(Follower follower, Pickup other) {
        return follower.item()
                .map(item ->
                        PIE_RECIPE.equals(Set.copyOf(List.of(kindOf(item.getSaveId()), kindOf(other.getSaveId())))))
                .orElse(false);
    }

    private static void dropBelow(Entity holder, Optional<Pickup> item) {
        item.ifPresent(pickup -> pickup.drop(holder.x(), Math.max(-4.9f, holder.y() - 1.6f)));
    }

    private static void spawnWanted(ItemManager items) {
        for (String id : items.wantedIds()) {
            if (KINDS.contains(kindOf(id))) {
                items.spawnPickup(id, kindOf(id));
            }
        }
    }

    /** Returns "pie" for "pie#3", and "apple" for "apple". */
    private static String kindOf(String saveId) {
        return saveId.replaceFirst("#.*", "");
    }
}
