package timebox.timeline.history;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.save.SaveDocument;
import timebox.timeline.Take;

/** The takes of a session, each joined to the one that it came from. It is immutable, so any thread may read it. */
public final class TakeTree {
    public static final TakeTree EMPTY = new TakeTree(Map.of(), List.of(), TakeRoles.NONE, 0);

    private static final int MOST_SAVE_MARKS = 8;

    private final Map<TakeId, TakeNode> nodes;
    private final List<SaveMark> saves;
    private final TakeRoles roles;
    private final int lastNumber;

    private TakeTree(Map<TakeId, TakeNode> nodes, List<SaveMark> saves, TakeRoles roles, int lastNumber) {
        this.nodes = nodes;
        this.saves = saves;
        this.roles = roles;
        this.lastNumber = lastNumber;
    }

    /** Returns every take, oldest first, so that a parent comes before its children. */
    public List<TakeNode> nodes() {
        return List.copyOf(nodes.values());
    }

    public Optional<TakeNode> find(@Nullable TakeId id) {
        return id == null ? Optional.empty() : Optional.ofNullable(nodes.get(id));
    }

    public TakeNode get(TakeId id) {
        return find(id).orElseThrow(() -> new IllegalArgumentException("there is no take " + id.number()));
    }

    public TakeRoles roles() {
        return roles;
    }

    public Optional<TakeNode> current() {
        return find(roles.current());
    }

    public Optional<TakeNode> ghost() {
        return find(roles.ghost());
    }

    /** Returns the id of the take that was added last. */
    public TakeId newest() {
        return new TakeId(lastNumber);
    }

    /** Returns where a save was made, if it was made in one of these takes and has not been edited. */
    public Optional<SaveMark> markOf(SaveDocument save) {
        UUID fingerprint = SaveMark.fingerprintOf(save);
        return saves.stream()
                .filter(mark -> mark.fingerprint().equals(fingerprint))
                .findFirst();
    }

    /**
     * Returns the takes to play, in order, to reach the end of a take. Each but the last is cut off at the tick whose
     * save the next one loaded.
     */
    public List<Take> pathTo(TakeId id) {
        Deque<Take> path = new ArrayDeque<>(List.of(get(id).take()));
        for (TakeNode node = get(id); node.parent() != null; node = get(node.parent())) {
            if (node.fork() instanceof Fork.Loaded loaded) {
                path.addFirst(get(node.parent()).take().until(loaded.tick()));
            }
        }
        return List.copyOf(path);
    }

    /** Adds a take with no frames, whose id is then {@link #newest}. */
    public TakeTree add(@Nullable TakeId parent, Fork fork, Take take) {
        TakeId id = new TakeId(lastNumber + 1);
        Map<TakeId, TakeNode> more = new LinkedHashMap<>(nodes);
        more.put(id, new TakeNode(id, parent, fork, take, null, false));
        return new TakeTree(more, saves, roles, id.number());
    }

    public TakeTree update(TakeId id, UnaryOperator<TakeNode> change) {
        Map<TakeId, TakeNode> changed = new LinkedHashMap<>(nodes);
        changed.put(id, change.apply(get(id)));
        return new TakeTree(changed, saves, roles, lastNumber);
    }

    public TakeTree withRoles(UnaryOperator<TakeRoles> change) {
        return new TakeTree(nodes, saves, change.apply(roles), lastNumber);
    }

    /** Marks where a save was made. */
    public TakeTree withSave(TakeId take, SaveDocument save) {
        SaveMark mark = new SaveMark(take, save.save().tick(), SaveMark.fingerprintOf(save));
        List<SaveMark> newestFirst = Stream.concat(
                        Stream.of(mark),
                        saves.stream().filter(other -> !other.fingerprint().equals(mark.fingerprint())))
                .toList();
        return new TakeTree(nodes, newestFirst, roles, lastNumber);
    }

    /**
     * Frees the memory of what is not in use. Only a take that can be shown keeps its frames, and with them its scene's
     * classes. Any other stays only if it was audited, holds one of the last few saves, or is needed by {@link #pathTo}.
     */
    public TakeTree pruned() {
        List<SaveMark> lastSaves = saves.stream().limit(MOST_SAVE_MARKS).toList();
        Set<TakeId> shown = roles.shownOrSetAside().collect(Collectors.toSet());
        Set<TakeId> needed = new HashSet<>(shown);
        needed.addAll(roles.lab());
        find(roles.audited()).ifPresent(node -> needed.add(node.id()));
        lastSaves.forEach(mark -> needed.add(mark.take()));

        // A loaded take needs its parent, and so do the takes that were resumed or replayed from a loaded one.
        Set<TakeId> onAPath = new HashSet<>(needed);
        List<TakeNode> childrenFirst = new ArrayList<>(nodes.values());
        Collections.reverse(childrenFirst);
        for (TakeNode node : childrenFirst) {
            if (node.parent() != null && onAPath.contains(node.id())) {
                onAPath.add(node.parent());
                if (!node.fork().copiesItsParent()) {
                    needed.add(node.parent());
                }
            }
        }

        Map<TakeId, TakeNode> kept = new LinkedHashMap<>();
        for (TakeId id : nodes.keySet()) {
            if (shown.contains(id)) {
                kept.put(id, joinedTo(needed, get(id)));
            } else if (roles.lab().contains(id)) {
                kept.put(id, joinedTo(needed, get(id)).withUnsaved(false));
            } else if (needed.contains(id)) {
                kept.put(id, joinedTo(needed, get(id)).withoutFrames());
            }
        }
        return new TakeTree(kept, lastSaves, roles, lastNumber);
    }

    /** Moves a take up the tree, into the place of each ancestor that is being removed. */
    private TakeNode joinedTo(Set<TakeId> remaining, TakeNode node) {
        TakeNode moved = node;
        while (moved.parent() != null && !remaining.contains(moved.parent())) {
            moved = moved.inPlaceOf(get(moved.parent()));
        }
        return moved;
    }
}
