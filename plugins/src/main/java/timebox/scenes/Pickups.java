package timebox.scenes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jbox2d.common.Vec2;
import org.jspecify.annotations.Nullable;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.ItemManager;
import timebox.api.Json;
import timebox.api.LoadOrder;
import timebox.api.Option;
import timebox.api.Pickup;
import timebox.api.SaveParticipant;
import timebox.api.ScenePlugin;
import timebox.api.Stage;

/** Two followers and three slots hold items, and get them back in a load whichever is restored first. */
public final class Pickups implements ScenePlugin {
    private static final List<String> KINDS = List.of("apple", "flour", "key", "lantern", "egg", "pie");
    private static final Set<String> PIE_RECIPE = Set.of("apple", "flour");

    private final List<Holder> slots = new ArrayList<>();

    @Override
    public void build(Stage stage) {
        stage.world().setGravity(new Vec2()); // the lawn is seen from above
        stage.camera(0, 0, 16, 11.4f);
        stage.spriteBox("lawn", "lawn").at(0, 0).decoration().add();
        stage.spriteBox("tree", "tree").at(-6.2f, 3.5f).decoration().add();
        stage.spriteBox("flowers", "flowers").at(6.8f, -4.6f).decoration().add();
        for (int i = 0; i < 3; i++) {
            Entity tray = stage.spriteBox("slot-" + (i + 1), "slot")
                    .at(2.2f * (i - 1), 4)
                    .decoration()
                    .add();
            Holder slot = new Holder(tray, 0, 0);
            stage.saves().register(slot);
            slots.add(slot);
        }
        for (String kind : KINDS) {
            item(stage, kind).at(0, 1).prefab(entity -> addDrag(entity));
        }
        place(item(stage, "apple").at(-5.4f, 0.8f).add());
        place(item(stage, "flour").at(-6.4f, -3.8f).add());
        place(item(stage, "key").at(2.6f, -4.4f).add());
        place(item(stage, "lantern").at(-1.5f, -4.5f).add());

        addFollower(character(stage, "robot").at(-2.4f, -0.8f).add(), "Robot");
        addFollower(character(stage, "dog").at(2.6f, -1.2f).add(), "Dog");
        addHen(stage.spriteBox("hen", "hen").at(6.2f, 3.8f).decoration().add());
        addWasp(character(stage, "wasp").at(-5.6f, 4.2f).layer(3).add());
        stage.button("Empty the slots", () -> slots.forEach(slot -> dropBelow(slot.entity, slot.release())));
        if (stage.flag("respawn")) {
            stage.saves().onAllRestored(() -> spawnWanted(stage.items()));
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

    /** Circles a pickup without holding it, so after a load two participants request the same one. */
    private static final class Wasp implements SaveParticipant {
        private static final float SPEED = 6; // metres a second

        private record SavedWasp(String wanted) {}

        private final Entity entity;
        private final Vec2 nest;
        private String wanted = ""; // the save id of the pickup that it circles or waits for
        private @Nullable Pickup target; // null while the request for it waits

        Wasp(Entity entity) {
            this.entity = entity;
            nest = entity.body().getPosition().clone();
        }

        void follow(Pickup pickup) {
            wanted = pickup.getSaveId();
            target = pickup;
        }

        /** Flies one step. Call it after all that may remove a pickup, so that a save never names a removed one. */
        void update() {
            if (target != null && target.entity().isRemoved()) {
                wanted = "";
                target = null;
            }
            entity.setLabel(target == null && !wanted.isEmpty() ? "waiting for " + wanted : "");
            if (target == null) {
                stepTowards(entity, nest, SPEED);
                return;
            }
            Entity centre = target.grip().map(Pickup.Grip::holder).orElse(target.entity());
            double turn = entity.stage().tick() / 15.0;
            Vec2 offset = new Vec2((float) StrictMath.cos(turn), 1.3f + 0.3f * (float) StrictMath.sin(turn));
            stepTowards(entity, centre.body().getPosition().add(offset), SPEED);
        }

        @Override
        public String getSaveId() {
            return entity.id();
        }

        @Override
        public String serializeState() {
            return Json.write(new SavedWasp(wanted));
        }

        @Override
        public void restoreState(String data) {
            wanted = Json.read(data, SavedWasp.class).wanted();
            if (!wanted.isEmpty()) {
                entity.stage().items().requestPickup(this, wanted, this::follow);
            }
        }
    }

    /** Spawns each pickup that a request still waits for at the end of a load. */
    private static void spawnWanted(ItemManager items) {
        for (String id : items.wantedIds()) {
            if (KINDS.contains(kindOf(id))) {
                items.spawnPickup(id, kindOf(id));
            }
        }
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
                "Wake the wasp", () -> stage.items().findPickupBySaveId("apple").ifPresent(wasp::follow));
    }

    /** Sends a follower to the nearest loose item. If it holds one ingredient of a pie, it goes for the other. */
    private static void fetch(Follower follower) {
        Entity self = follower.entity;
        self.stage().items().pickups().stream()
                .filter(pickup -> !pickup.isPickedUp())
                .min(Comparator.comparing((Pickup pickup) -> !makesPie(follower, pickup))
                        .thenComparingDouble(pickup -> distance(self, pickup.entity())))
                .ifPresent(pickup -> follower.sendTo(pickup.entity()));
    }

    private void deliver(Follower follower) {
        if (follower.item != null) {
            slots.stream().filter(Holder::isFree).findFirst().ifPresent(slot -> follower.sendTo(slot.entity));
        }
    }

    private void arrive(Follower follower, Entity goal) {
        for (Holder slot : slots) {
            if (slot.entity.equals(goal)) {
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
        Entity self = follower.entity;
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
        return follower.item != null
                && PIE_RECIPE.equals(Set.copyOf(List.of(kindOf(follower.held), kindOf(other.getSaveId()))));
    }

    private static void dropBelow(Entity holder, Optional<Pickup> item) {
        item.ifPresent(pickup -> pickup.drop(holder.x(), Math.max(-4.9f, holder.y() - 1.6f)));
    }

    /** Returns "pie" for "pie#3", and "apple" for "apple". */
    private static String kindOf(String saveId) {
        return saveId.replaceFirst("#.*", "");
    }

    private static EntityBuilder item(Stage stage, String kind) {
        stage.loadSprites(kind);
        return stage.circle(kind, 0.45f).sprite(kind).upright().layer(1);
    }

    private static void place(Entity item) {
        addDrag(item);
        item.stage().items().place(new Pickup(item));
    }

    private static void addDrag(Entity item) {
        item.body().setLinearDamping(8);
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
                "Have the robot fetch the apple, then walk through a load in each order (the arrow beside Load has them)."
                        + " When is the request queued?",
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
        return List.of(
                tour(),
                saveWithApple(Demo.named("holder-first", "The holder restores first"))
                        .load(LoadOrder.HOLDERS_FIRST)
                        .pause(
                                "The robot asked before the apple had registered. Its request waited, and was fulfilled.")
                        .play(60),
                saveWithApple(Demo.named("pickup-first", "The pickup registers first"))
                        .load(LoadOrder.PICKUPS_FIRST)
                        .pause("The apple had registered when the robot asked, so the request was fulfilled at once.")
                        .play(60),
                saveWithApple(Demo.named("late", "The pickup comes late"))
                        .load(LoadOrder.LATE)
                        .say("The load is over and the apple has not come. The request waits.")
                        .play(181)
                        .pause("Three seconds later the apple registered, and the robot got it.")
                        .play(60),
                saveWithApple(Demo.named("never", "The pickup never comes"))
                        .load(LoadOrder.NEVER)
                        .say("The apple does not come. The request has no time limit.")
                        .play(300)
                        .pause("Still waiting. Now we change the scene.")
                        .changeScene()
                        .pause("The change of scene dropped the request, and its callback never ran."),
                saveWithApple(Demo.named("two-requesters", "Two wait for one pickup")
                                .press("Wake the wasp"))
                        .load(LoadOrder.NEVER)
                        .say("The robot and the wasp both ask for the apple.")
                        .play(120)
                        .pause("Two requests wait. Now we let the apple in.")
                        .letIn()
                        .play(60)
                        .pause("The apple registered once, and both were called, oldest request first."));
    }

    private static Demo saveWithApple(Demo start) {
        return start.press("Robot: fetch")
                .say("The robot fetches the apple.")
                .play(120)
                .save()
                .pause("Saved. The robot's data holds only the apple's id. Now we load.");
    }

    private static Demo tour() {
        return Demo.named("tour", "Fetch, combine and store")
                .say("The followers fetch items that were placed in the scene.")
                .press("Robot: fetch")
                .press("Dog: fetch")
                .play(100)
                .say("The key goes into a slot. The apple and the flour make a pie.")
                .press("Dog: put in slot")
                .press("Robot: fetch")
                .play(170)
                .say("The pie and the egg are spawned in play, each with an id of its own.")
                .press("Robot: put in slot")
                .press("Lay an egg")
                .play(30)
                .press("Dog: fetch")
                .play(140)
                .say("A dropped item can be fetched again.")
                .press("Dog: drop")
                .press("Robot: fetch")
                .play(60)
                .press("Dog: fetch")
                .play(150)
                .say("Placed and spawned items, in hands and in slots. Try a save and a load now.");
    }
}
