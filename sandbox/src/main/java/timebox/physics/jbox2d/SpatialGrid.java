package timebox.physics.jbox2d;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;
import org.jbox2d.collision.AABB;

/** A spatial index of boxes by id: square cells, wrapped around at the borders. It affects speed, but no result. */
final class SpatialGrid {
    private static final float CELL = 2; // metres
    private static final int SIDE = 128; // cells; a power of two
    private static final int MOST_CELLS = 64; // A box that covers more is kept in a list of its own.

    /** The cells that a box covers, with both ends included. */
    private record Cells(int left, int bottom, int right, int top) {
        static final Cells TOO_MANY = new Cells(0, 0, -1, -1);

        static Cells of(AABB box) {
            float width = (box.upperBound.x - box.lowerBound.x) / CELL + 2;
            float height = (box.upperBound.y - box.lowerBound.y) / CELL + 2;
            boolean near = Math.abs(box.lowerBound.x) + Math.abs(box.lowerBound.y) < 1e9f;
            return near && width >= 2 && height >= 2 && width * height <= MOST_CELLS
                    ? new Cells(
                            cell(box.lowerBound.x),
                            cell(box.lowerBound.y),
                            cell(box.upperBound.x),
                            cell(box.upperBound.y))
                    : TOO_MANY;
        }

        private static int cell(float metres) {
            return (int) Math.floor(metres / CELL);
        }

        boolean tooMany() {
            return right < left;
        }
    }

    /** Each bucket is its count followed by its ids. */
    private final int[][] buckets = new int[SIDE * SIDE][];

    private final BitSet large = new BitSet();
    private final BitSet all = new BitSet();
    private Cells[] placed = new Cells[64];
    private int noneFreeBelow;

    /** Adds a box, or moves it. */
    void put(int id, AABB box) {
        Cells cells = Cells.of(box);
        if (all.get(id)) {
            if (placed[id].equals(cells)) {
                return;
            }
            remove(id);
        }
        if (id >= placed.length) {
            placed = Arrays.copyOf(placed, 2 * id);
        }
        placed[id] = cells;
        all.set(id);
        large.set(id, cells.tooMany());
        for (int row = cells.bottom; row <= cells.top; row++) {
            for (int column = cells.left; column <= cells.right; column++) {
                append(index(column, row), id);
            }
        }
    }

    void remove(int id) {
        Cells cells = placed[id];
        all.clear(id);
        noneFreeBelow = Math.min(noneFreeBelow, id);
        large.clear(id);
        for (int row = cells.bottom; row <= cells.top; row++) {
            for (int column = cells.left; column <= cells.right; column++) {
                int[] bucket = buckets[index(column, row)];
                int at = 1;
                while (bucket[at] != id) {
                    at++;
                }
                bucket[at] = bucket[bucket[0]--];
            }
        }
    }

    void clear() {
        for (int[] bucket : buckets) {
            if (bucket != null) {
                bucket[0] = 0;
            }
        }
        all.clear();
        large.clear();
        noneFreeBelow = 0;
    }

    int lowestFreeId() {
        noneFreeBelow = all.nextClearBit(noneFreeBelow);
        return noneFreeBelow;
    }

    /** Reports every id whose box overlaps this one, and perhaps some others: once each, in no set order. */
    void near(AABB box, IntConsumer candidates) {
        Cells cells = Cells.of(box);
        BitSet everywhere = cells.tooMany() ? all : large;
        for (int id = everywhere.nextSetBit(0); id >= 0; id = everywhere.nextSetBit(id + 1)) {
            candidates.accept(id);
        }
        for (int row = cells.bottom; row <= cells.top; row++) {
            for (int column = cells.left; column <= cells.right; column++) {
                int[] bucket = buckets[index(column, row)];
                for (int at = bucket == null ? 0 : bucket[0]; at > 0; at--) {
                    // Two boxes may share several cells; report the id only from the lowest, leftmost one.
                    Cells other = placed[bucket[at]];
                    if (column == Math.max(cells.left, other.left) && row == Math.max(cells.bottom, other.bottom)) {
                        candidates.accept(bucket[at]);
                    }
                }
            }
        }
    }

    private void append(int index, int id) {
        int[] bucket = buckets[index];
        if (bucket == null) {
            bucket = new int[8];
        } else if (bucket[0] + 1 == bucket.length) {
            bucket = Arrays.copyOf(bucket, 2 * bucket.length);
        }
        bucket[++bucket[0]] = id;
        buckets[index] = bucket;
    }

    private static int index(int column, int row) {
        return (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
    }
}
