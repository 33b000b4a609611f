package timebox.timeline.history;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.api.ScenePlugin;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.script.Playable;
import timebox.script.ScriptRunner;
import timebox.timeline.Progress;
import timebox.timeline.Take;
import timebox.timeline.TakePlayer;

/** Plays a take again, along with what led to it: with the same code, or with other code or options. */
public final class TakeReplayer {
    /**
     * A take that has been played again.
     *
     * @param tree has the new take as its newest, and the earlier takes that it needed as hidden ones
     * @param player is recording. If the scene failed on the way, it stands where that happened
     */
    public record Replay(TakeTree tree, TakePlayer player) {}

    private final TakeCode code;
    private final Map<String, String> options;
    private final Progress progress;
    private final Set<Moment> savesNeeded = new HashSet<>();
    private final Map<Moment, Save> saves = new HashMap<>();
    private final Map<TakeId, TakeId> copies = new HashMap<>();
    private TakeTree tree;

    private TakeReplayer(TakeTree tree, TakeCode code, Map<String, String> options, Progress progress) {
        this.tree = tree;
        this.code = code;
        this.options = options;
        this.progress = progress;
    }

    /** Returns what makes the scene for a take. A run of it from the take's origin, with its inputs, is that take. */
    public static Supplier<ScenePlugin> scenesOf(TakeTree tree, TakeId id) {
        TakeNode node = tree.get(id);
        return scenesAfter(playedBefore(tree, node.load(), node.code()), node.code());
    }

    /**
     * Returns the takes whose static fields a load inherits, in the order in which they were played. There are none if
     * the scene has no static state, or if the load was a restart.
     */
    public static List<Take> playedBefore(TakeTree tree, @Nullable Load load, TakeCode code) {
        Deque<Take> before = new ArrayDeque<>();
        for (Moment after = inheritedFrom(load, code); after != null; ) {
            TakeNode earlier = tree.get(after.take());
            if (!earlier.code().equals(code)) {
                break; // Other code has other classes.
            }
            before.addFirst(earlier.take().until(after.tick()));
            after = inheritedFrom(earlier.load(), code);
        }
        return List.copyOf(before);
    }

    /**
     * Returns what makes a scene whose static fields are as these takes left them. With static state, each instance has
     * classes of its own, so that no replay can change another run.
     */
    public static Supplier<ScenePlugin> scenesAfter(List<Take> before, TakeCode code) {
        if (!code.hasStaticState()) {
            return code::create;
        }
        return () -> {
            TakeCode fresh = code.restarted();
            for (Take take : before) {
                Run run = Run.start(fresh::create, take.origin());
                ScriptRunner.of(Playable.of(run, run::step), take.track()).playTo(take.lastTick());
            }
            return fresh.create();
        };
    }

    /**
     * Plays a take with other code or options, as a new take. The other code makes and loads its own saves on the way,
     * so its save code is tested too.
     *
     * @param options those to change
     */
    public static Replay replay(
            TakeTree tree, TakeId id, TakeCode code, Map<String, String> options, Progress progress) {
        return new TakeReplayer(tree, code, options, progress).replay(id);
    }

    private Replay replay(TakeId id) {
        for (Map.Entry<TakeId, Long> needed : lastTicksNeededFor(id).entrySet()) {
            TakePlayer player = play(tree.get(needed.getKey()), needed.getValue());
            if (needed.getKey().equals(id) || player.failure().isPresent()) {
                return new Replay(tree.update(tree.newest(), node -> node.joinedTo(id, node.fork())), player);
            }
            tree = tree.update(tree.newest(), node -> node.withHidden(true));
        }
        throw new IllegalStateException("the take itself is always needed");
    }

    /** Returns the takes to play, oldest first, each with the tick to play it to. */
    private NavigableMap<TakeId, Long> lastTicksNeededFor(TakeId id) {
        NavigableMap<TakeId, Long> needed = new TreeMap<>(Comparator.comparingInt(TakeId::number));
        needed.put(id, tree.get(id).take().lastTick());
        for (TakeId next = id; next != null; next = needed.lowerKey(next)) {
            Load load = neededPartOf(tree.get(next).load());
            if (load != null) {
                load.moments().forEach(moment -> needed.merge(moment.take(), moment.tick(), Math::max));
                if (load.savedAt() != null) {
                    savesNeeded.add(load.savedAt());
                }
            }
        }
        return needed;
    }

    private TakePlayer play(TakeNode old, long lastTick) {
        Load oldLoad = neededPartOf(old.load());
        Origin origin = oldLoad == null || oldLoad.savedAt() == null
                ? withOptions(old.take().origin())
                : Origin.load(
                        Objects.requireNonNull(saves.get(oldLoad.savedAt())),
                        old.take().origin().ordering());
        Load load = oldLoad == null ? null : oldLoad.withTakes(take -> Objects.requireNonNull(copies.get(take)));
        Deque<SaveDocument> made = new ArrayDeque<>();
        TakePlayer player = TakePlayer.replay(
                scenesAfter(playedBefore(tree, load, code), code),
                origin,
                old.take()::inputsAt,
                lastTick,
                progress,
                run -> {
                    Moment moment = new Moment(old.id(), run.tick());
                    if (savesNeeded.contains(moment)) {
                        made.add(SaveDocument.of("The replayed save", run.save()));
                        saves.put(moment, made.getLast().save());
                    }
                });
        tree = tree.add(null, new Fork.Replayed(), player.take(), load, code);
        TakeId copy = tree.newest();
        tree = tree.update(
                copy, node -> node.withFrames(player.recording().orElseThrow()).withRecorded(true));
        made.forEach(save -> tree = tree.withSave(copy, save));
        copies.put(old.id(), copy);
        return player;
    }

    private @Nullable Load neededPartOf(@Nullable Load load) {
        return load == null ? null : new Load(load.savedAt(), inheritedFrom(load, code), load.restart());
    }

    private static @Nullable Moment inheritedFrom(@Nullable Load load, TakeCode code) {
        return load == null || load.restart() || !code.hasStaticState() ? null : load.after();
    }

    private Origin withOptions(Origin origin) {
        Map<String, String> all = new LinkedHashMap<>(origin.options());
        all.putAll(options);
        Save save = origin.save();
        return save == null
                ? Origin.fresh(origin.scene(), all, origin.seed())
                : Origin.load(
                        new Save(
                                save.scene(),
                                save.sceneVersion(),
                                save.seed(),
                                save.tick(),
                                all,
                                save.participants(),
                                save.world(),
                                save.engine(),
                                save.solver()),
                        origin.ordering());
    }
}
