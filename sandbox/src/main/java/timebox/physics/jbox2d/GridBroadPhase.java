package timebox.physics.jbox2d;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.jbox2d.callbacks.DebugDraw;
import org.jbox2d.callbacks.TreeCallback;
import org.jbox2d.callbacks.TreeRayCastCallback;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.RayCastInput;
import org.jbox2d.collision.broadphase.BroadPhase;
import org.jbox2d.collision.broadphase.BroadPhaseStrategy;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;
import org.jspecify.annotations.Nullable;
import timebox.physics.state.PhysicsException;

/**
 * Finds the pairs of shapes that may touch, in place of JBox2D's tree. Each shape has a proxy: an id and a "fat" box,
 * which is the shape's bounding box with a margin.
 *
 * <p>New contacts are made in the order of the proxy ids, so a load must bring back the same ids. JBox2D's ids are tree
 * nodes, which depend on all that the tree has ever held. Here the ids and boxes are the whole state, and a save holds
 * them.
 */
final class GridBroadPhase implements BroadPhaseStrategy {
    private static final float MARGIN = Settings.aabbExtension;
    private static final float LOOK_AHEAD = Settings.aabbMultiplier; // steps

    /**
     * Several times the pairs in a pile of 20,000 bodies. JBox2D's time grows with the cube of the bodies in one place.
     */
    private static final int MOST_PAIRS = 2_000_000;

    /** A search for pairs gives only the box of the proxy that has moved, so the box knows its proxy. */
    private static final class FatBox extends AABB {
        final int id;

        FatBox(int id) {
            this.id = id;
        }
    }

    final ContactPartners partners = new ContactPartners();

    private final SpatialGrid grid = new SpatialGrid();
    private int pairs;
    private AABB[] fatBoxes = new AABB[64];
    private @Nullable Object[] owners = new Object[64];
    private IntSupplier nextId = grid::lowestFreeId;
    private Runnable guard = () -> {};

    /** Sets a check to run before a proxy is made or destroyed. */
    void beforeProxyChange(Runnable check) {
        guard = check;
    }

    /** Runs the action with the ids of new proxies taken from the supplier. */
    void withProxyIds(IntSupplier ids, Runnable action) {
        nextId = ids;
        try {
            action.run();
        } finally {
            nextId = grid::lowestFreeId;
        }
    }

    void clear() {
        grid.clear();
        Arrays.fill(owners, null);
    }

    /** Resets the count of overlapping pairs for a new search. A search may count a pair twice, once from each side. */
    void beginSearch() {
        pairs = 0;
    }

    /** Moves a proxy in the grid after its fat box was written directly. */
    void fatBoxChanged(int id) {
        grid.put(id, fatBoxes[id]);
    }

    @Override
    public int createProxy(AABB box, Object owner) {
        guard.run();
        int id = nextId.getAsInt();
        if (id >= owners.length) {
            owners = Arrays.copyOf(owners, 2 * id);
            fatBoxes = Arrays.copyOf(fatBoxes, 2 * id);
        }
        if (owners[id] != null) {
            throw new IllegalStateException("proxy " + id + " is in use");
        }
        owners[id] = owner;
        fatBoxes[id] = new FatBox(id);
        fatten(id, box, 0, 0);
        return id;
    }

    @Override
    public void destroyProxy(int id) {
        guard.run();
        grid.remove(id);
        owners[id] = null;
    }

    @Override
    public boolean moveProxy(int id, AABB box, Vec2 travel) {
        AABB fat = fatBoxes[id];
        // AABB.contains has this test the wrong way round.
        if (box.lowerBound.x >= fat.lowerBound.x
                && box.lowerBound.y >= fat.lowerBound.y
                && box.upperBound.x <= fat.upperBound.x
                && box.upperBound.y <= fat.upperBound.y) {
            return false;
        }
        fatten(id, box, LOOK_AHEAD * travel.x, LOOK_AHEAD * travel.y);
        return true;
    }

    @Override
    public void query(TreeCallback callback, AABB box) {
        if (callback instanceof BroadPhase) {
            // This caller sorts the pairs that it finds, and never stops early.
            partners.find(((FatBox) box).id);
            grid.near(box, id -> {
                if (AABB.testOverlap(box, fatBoxes[id])) {
                    if (!partners.contains(id)) {
                        callback.treeCallback(id);
                    }
                    pairs++;
                }
            });
            if (pairs > MOST_PAIRS) {
                throw new PhysicsException(
                        "Over a million pairs of shapes overlap, which is the limit. Look for many bodies in one place.");
            }
            return;
        }
        for (int id : overlapping(box)) {
            if (owners[id] != null && !callback.treeCallback(id)) {
                return;
            }
        }
    }

    @Override
    public void raycast(TreeRayCastCallback callback, RayCastInput input) {
        RayCastInput ray = new RayCastInput();
        ray.set(input);
        for (int id : overlapping(new AABB(Vec2.min(ray.p1, ray.p2), Vec2.max(ray.p1, ray.p2)))) {
            // The callback gives 0 to stop, a fraction to shorten the ray, or less than 0 to ignore the proxy.
            float reach = owners[id] == null ? -1 : callback.raycastCallback(ray, id);
            if (reach == 0) {
                return;
            }
            ray.maxFraction = reach > 0 ? reach : ray.maxFraction;
        }
    }

    @Override
    public Object getUserData(int id) {
        return Objects.requireNonNull(owners[id]);
    }

    @Override
    public AABB getFatAABB(int id) {
        return fatBoxes[id];
    }

    // The interface's other methods describe a tree, which this class does not have.

    @Override
    public int computeHeight() {
        return 0;
    }

    @Override
    public int getHeight() {
        return 0;
    }

    @Override
    public int getMaxBalance() {
        return 0;
    }

    @Override
    public float getAreaRatio() {
        return 0;
    }

    @Override
    public int getInsertionCount() {
        return 0;
    }

    @Override
    public void drawTree(DebugDraw draw) {}

    private int[] overlapping(AABB box) {
        IntStream.Builder near = IntStream.builder();
        grid.near(box, near);
        return near.build()
                .filter(id -> AABB.testOverlap(box, fatBoxes[id]))
                .sorted()
                .toArray();
    }

    private void fatten(int id, AABB box, float aheadX, float aheadY) {
        AABB fat = fatBoxes[id];
        fat.lowerBound.x = box.lowerBound.x - MARGIN + Math.min(0, aheadX);
        fat.lowerBound.y = box.lowerBound.y - MARGIN + Math.min(0, aheadY);
        fat.upperBound.x = box.upperBound.x + MARGIN + Math.max(0, aheadX);
        fat.upperBound.y = box.upperBound.y + MARGIN + Math.max(0, aheadY);
        grid.put(id, fat);
    }
}
