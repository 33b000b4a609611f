package timebox.timeline.history;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;
import timebox.save.SaveDocument;
import timebox.timeline.Take;

/** The takes of one scene, each joined to the one that it came from. It is immutable, so any thread may read it. */
public final class TakeTree {
    public static final TakeTree EMPTY = new TakeTree(Map.of(), List.of(), TakeRoles.NONE, 0, 0);

    private final Map<TakeId, TakeNode> nodes;
    private final List<SaveMark> marks;
    private final TakeRoles roles;
    private final int lastNumber;
    private final int identity;

    private TakeTree(Map<TakeId, TakeNode> nodes, List<SaveMark> marks, TakeRoles roles, int lastNumber, int identity) {
        this.nodes = nodes;
        this.marks = marks;
        this.roles = roles;
        this.lastNumber = lastNumber;
        this.identity = identity;
    }

    /** Puts a tree together from its parts, oldest first, or refuses one that refers to what it does not have. */
    public static TakeTree of(List<TakeNode> takes, List<SaveMark> marks, TakeRoles roles) {
        Map<TakeId, TakeNode> nodes = new LinkedHashMap<>();
        int lastNumber = 0;
        for (TakeNode node : takes) {
            if (node.id().number() <= lastNumber) {
                throw new BadInputException("take " + node.id().number() + " is out of order.");
            }
            Stream.ofNullable(node.parent()).forEach(parent -> require(nodes, parent));
            Stream.ofNullable(node.load()).flatMap(Load::moments).forEach(moment -> require(nodes, moment));
            nodes.put(node.id(), node);
            lastNumber = node.id().number();
        }
        marks.forEach(mark -> require(nodes, mark.moment()));
        inUse(roles).forEach(id -> require(nodes, id));
        return new TakeTree(nodes, List.copyOf(marks), roles, lastNumber, 0);
    }

    /** Returns a number that stays the same as this tree grows, and changes when {@link #replacedBy} replaces it. */
    public int identity() {
        return identity;
    }

    /** Returns every take, oldest first, so that a take comes after all that it refers to. */
    public List<TakeNode> nodes() {
        return List.copyOf(nodes.values());
    }

    /** Returns the takes that the timeline shows, oldest first. */
    public List<TakeNode> shown() {
        return nodes.values().stream().filter(node -> !node.hidden()).toList();
    }

    /** Returns where saves were made, oldest first. */
    public List<SaveMark> marks() {
        return marks;
    }

    /** Returns the ticks of a take at which a save was made, with those that it shares with the take it resumed. */
    public List<Long> savesIn(TakeId id) {
        List<Long> ticks = new ArrayList<>();
        long until = Long.MAX_VALUE;
        for (TakeNode take = get(id); take != null; ) {
            for (SaveMark mark : marks) {
                if (mark.take().equals(take.id()) && mark.tick() <= until) {
                    ticks.add(mark.tick());
                }
            }
            until = Math.min(until, take.forkTick());
            take = take.fork() instanceof Fork.Resumed ? find(take.parent()).orElse(null) : null;
        }
        return ticks;
    }

    public Optional<TakeNode> find(@Nullable TakeId id) {
        return id == null ? Optional.empty() : Optional.ofNullable(nodes.get(id));
    }

    /** Returns a take, or refuses if it has gone. */
    public TakeNode get(TakeId id) {
        return find(id).orElseThrow(() -> new BadInputException("That take is no longer on the timeline."));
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

    /** Returns where a save was last made, if it was made in one of these takes and has not been edited. */
    public Optional<SaveMark> markOf(SaveDocument save) {
        UUID fingerprint = SaveMark.fingerprintOf(save);
        return marks.stream()
                .filter(mark -> mark.fingerprint().equals(fingerprint))
                .reduce((older, newer) -> newer);
    }

    /** Adds a take with no frames and the next usual name. Its id is then {@link #newest}. */
    public TakeTree add(@Nullable TakeId parent, Fork fork, Take take, @Nullable Load load, TakeCode code) {
        TakeId id = new TakeId(lastNumber + 1);
        Map<TakeId, TakeNode> more = new LinkedHashMap<>(nodes);
        more.put(id, new TakeNode(id, parent, fork, nextName(), take, load, code, null, false, false));
        return new TakeTree(more, marks, roles, id.number(), identity);
    }

    public TakeTree update(TakeId id, UnaryOperator<TakeNode> change) {
        Map<TakeId, TakeNode> changed = new LinkedHashMap<>(nodes);
        changed.put(id, change.apply(get(id)));
        return new TakeTree(changed, marks, roles, lastNumber, identity);
    }

    public TakeTree updateAll(UnaryOperator<TakeNode> change) {
        Map<TakeId, TakeNode> changed = new LinkedHashMap<>(nodes);
        changed.replaceAll((id, node) -> change.apply(node));
        return new TakeTree(changed, marks, roles, lastNumber, identity);
    }

    public TakeTree withRoles(UnaryOperator<TakeRoles> change) {
        return new TakeTree(nodes, marks, change.apply(roles), lastNumber, identity);
    }

    /** Marks where a save was made. */
    public TakeTree withSave(TakeId take, SaveDocument save) {
        SaveMark mark = new SaveMark(take, save.save().tick(), SaveMark.fingerprintOf(save));
        List<SaveMark> more = Stream.concat(marks.stream().filter(other -> !other.equals(mark)), Stream.of(mark))
                .toList();
        return new TakeTree(nodes, more, roles, lastNumber, identity);
    }

    /** Puts a hidden take on the timeline, under the next usual name. */
    public TakeTree reveal(TakeId id) {
        return update(id, node -> node.hidden() ? node.withName(nextName()).withHidden(false) : node);
    }

    /** Takes a take off the timeline and drops its frames. The takes that came from it stay whole. */
    public TakeTree delete(TakeId id) {
        TakeNode deleted = get(id);
        return updateAll(node -> id.equals(node.parent()) ? node.withoutParent(deleted) : node)
                .update(id, node -> node.withoutFrames().withRecorded(false).withHidden(true))
                .withRoles(was -> was.showing(
                        id.equals(was.current()) ? null : was.current(), id.equals(was.ghost()) ? null : was.ghost()));
    }

    /** Returns another tree, numbered on from this one, so that an id never means two takes in one session. */
    public TakeTree replacedBy(TakeTree other) {
        UnaryOperator<TakeId> moved = id -> new TakeId(lastNumber + id.number());
        Map<TakeId, TakeNode> renumbered = new LinkedHashMap<>();
        other.nodes.forEach((id, node) -> renumbered.put(
                moved.apply(id),
                new TakeNode(
                        moved.apply(id),
                        afterThese(node.parent()),
                        node.fork(),
                        node.name(),
                        node.take(),
                        node.load() == null ? null : node.load().withTakes(moved),
                        node.code(),
                        node.frames(),
                        node.recorded(),
                        node.hidden())));
        return new TakeTree(
                renumbered,
                other.marks.stream()
                        .map(mark -> new SaveMark(moved.apply(mark.take()), mark.tick(), mark.fingerprint()))
                        .toList(),
                new TakeRoles(
                        afterThese(other.roles.current()),
                        afterThese(other.roles.ghost()),
                        other.roles.sideBySide(),
                        afterThese(other.roles.audited())),
                lastNumber + other.lastNumber,
                identity + 1);
    }

    /**
     * Frees the memory of what nobody can see: hidden takes that no load needs, and the frames of takes that were not
     * recorded and are not being shown.
     */
    public TakeTree pruned() {
        Set<TakeId> needed = new HashSet<>(inUse(roles).toList());
        List<TakeNode> newestFirst = new ArrayList<>(nodes.values());
        Collections.reverse(newestFirst);
        for (TakeNode node : newestFirst) {
            if (!node.hidden() || needed.contains(node.id())) {
                needed.add(node.id());
                Stream.ofNullable(node.parent()).forEach(needed::add);
                Stream.ofNullable(node.load()).flatMap(Load::moments).forEach(moment -> needed.add(moment.take()));
            }
        }
        Set<TakeId> onScreen = new HashSet<>();
        Stream.concat(current().stream(), ghost().stream())
                .flatMap(node -> backThroughLoads(node.id()).stream())
                .forEach(node -> onScreen.add(node.id()));

        Map<TakeId, TakeNode> kept = new LinkedHashMap<>(nodes);
        kept.keySet().retainAll(needed);
        kept.replaceAll((id, node) ->
                node.frames() == null || node.recorded() || onScreen.contains(id) ? node : node.withoutFrames());
        return new TakeTree(
                kept,
                marks.stream().filter(mark -> needed.contains(mark.take())).toList(),
                roles,
                lastNumber,
                identity);
    }

    /** Returns a take, then the take whose save it loaded, and so on, as far back as is known. */
    public List<TakeNode> backThroughLoads(TakeId id) {
        List<TakeNode> path = new ArrayList<>(List.of(get(id)));
        for (Load load = get(id).load(); load != null && load.savedAt() != null; ) {
            TakeNode earlier = get(load.savedAt().take());
            path.add(earlier);
            load = earlier.load();
        }
        return path;
    }

    private String nextName() {
        List<TakeNode> shown = shown();
        int highest = shown.stream().mapToInt(TakeNode::usualNumber).max().orElse(0);
        return TakeNode.usualName(Math.max(highest, shown.size()) + 1);
    }

    private @Nullable TakeId afterThese(@Nullable TakeId id) {
        return id == null ? null : new TakeId(lastNumber + id.number());
    }

    private static Stream<TakeId> inUse(TakeRoles roles) {
        return Stream.of(roles.current(), roles.ghost(), roles.audited()).filter(Objects::nonNull);
    }

    private static TakeNode require(Map<TakeId, TakeNode> nodes, TakeId id) {
        TakeNode node = nodes.get(id);
        if (node == null) {
            throw new BadInputException("it refers to take " + id.number() + ", which it does not have.");
        }
        return node;
    }

    private static void require(Map<TakeId, TakeNode> nodes, Moment moment) {
        Take take = require(nodes, moment.take()).take();
        if (moment.tick() < take.origin().tick() || moment.tick() > take.lastTick()) {
            throw new BadInputException("it refers to tick " + moment.tick() + " of take "
                    + moment.take().number() + ", which that does not have.");
        }
    }
}
