package timebox.physics.jbox2d;

import java.util.Arrays;

/**
 * The proxies that each proxy has a contact with already. JBox2D would sort each such pair, search for its contact and
 * then do nothing, so leaving the pair out changes no result.
 */
final class ContactPartners {
    private static final int[] NONE = {0};

    /** For each proxy id, the count of its partners followed by their ids. */
    private int[][] lists = new int[0][];

    /** For each proxy id, the number of the last search that found it. */
    private long[] foundBy = new long[0];

    private long search;

    void add(int a, int b) {
        int needed = Math.max(a, b) + 1;
        if (needed > lists.length) {
            int old = lists.length;
            lists = Arrays.copyOf(lists, 2 * needed);
            Arrays.fill(lists, old, lists.length, NONE);
            foundBy = Arrays.copyOf(foundBy, lists.length);
        }
        append(a, b);
        append(b, a);
    }

    void remove(int a, int b) {
        drop(lists[a], b);
        drop(lists[b], a);
    }

    void clear() {
        Arrays.fill(lists, NONE);
    }

    /** Looks up a proxy's partners, for {@link #contains}. */
    void find(int id) {
        search++;
        int[] list = id < lists.length ? lists[id] : NONE;
        for (int at = list[0]; at > 0; at--) {
            foundBy[list[at]] = search;
        }
    }

    boolean contains(int id) {
        return id < foundBy.length && foundBy[id] == search;
    }

    private void append(int id, int partner) {
        int[] list = lists[id];
        if (list[0] + 1 == list.length) {
            list = Arrays.copyOf(list, list.length * 2 + 10);
            lists[id] = list;
        }
        list[++list[0]] = partner;
    }

    private static void drop(int[] list, int partner) {
        int at = list[0];
        while (list[at] != partner) {
            at--;
        }
        list[at] = list[list[0]--];
    }
}
