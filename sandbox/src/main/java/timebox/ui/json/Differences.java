package timebox.ui.json;

import java.util.ArrayList;
import java.util.List;

/** How one document differs from another, value by value, in the order of its lines. */
final class Differences {
    enum Kind {
        CHANGED,
        ONLY_HERE,
        ONLY_THERE
    }

    /**
     * One difference.
     *
     * @param here the value, or for one that is only there, the value that lacks it
     * @param there the other value, or for one that is only here, the value that lacks it
     */
    record Difference(Kind kind, OutlineNode here, OutlineNode there) {
        List<String> path() {
            return (kind == Kind.ONLY_THERE ? there : here).path();
        }
    }

    private final List<Difference> all = new ArrayList<>();

    Differences(Outline here, Outline there) {
        compare(here.root(), there.root());
    }

    List<Difference> all() {
        return all;
    }

    /** Returns those on a range of lines, both ends included. */
    List<Difference> onLines(int first, int last) {
        return all.subList(firstFrom(first), firstFrom(last + 1));
    }

    private int firstFrom(int line) {
        int low = 0;
        int high = all.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (all.get(middle).here().line < line) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void compare(OutlineNode here, OutlineNode there) {
        if (!here.value.equals(there.value)) {
            all.add(new Difference(Kind.CHANGED, here, there));
            return;
        }
        for (OutlineNode theirs : there.children.values()) {
            if (!here.children.containsKey(theirs.key) && counts(here, theirs)) {
                all.add(new Difference(Kind.ONLY_THERE, here, theirs));
            }
        }
        for (OutlineNode ours : here.children.values()) {
            OutlineNode theirs = there.children.get(ours.key);
            if (theirs != null) {
                compare(ours, theirs);
            } else if (counts(here, ours)) {
                all.add(new Difference(Kind.ONLY_HERE, ours, there));
            }
        }
    }

    private static boolean counts(OutlineNode parent, OutlineNode member) {
        return parent.parent != null || !member.key.equals(Outline.SOLVER);
    }
}
