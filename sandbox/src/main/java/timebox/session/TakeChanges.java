package timebox.session;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.api.ScenePlugin;
import timebox.save.SaveDocument;
import timebox.timeline.Recording;
import timebox.timeline.Take;
import timebox.timeline.history.Fork;
import timebox.timeline.history.SaveMark;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeRoles;
import timebox.timeline.history.TakeTree;

/** Says how each operation changes the take tree: which take it adds, which becomes the ghost, and which is unsaved. */
final class TakeChanges {
    private TakeChanges() {}

    static TakeTree startFresh(TakeTree tree, Take take) {
        return showNewest(tree.add(null, new Fork.Fresh(), take), null, false);
    }

    /** Adds a recording with no parent, and does not show it yet. */
    static TakeTree addRecording(TakeTree tree, Recording recording, Supplier<ScenePlugin> scenes) {
        return addRecording(tree, null, new Fork.Fresh(), recording, scenes);
    }

    static TakeTree addRecording(
            TakeTree tree, @Nullable TakeId parent, Fork fork, Recording recording, Supplier<ScenePlugin> scenes) {
        TakeTree more = tree.add(parent, fork, recording.take());
        return more.update(more.newest(), node -> node.withFrames(recording, scenes));
    }

    /**
     * Makes the old recording the ghost, unless that would replace an unsaved ghost with something of no value. If the
     * user was making the old recording, the new one is theirs too.
     */
    static TakeTree load(TakeTree tree, SaveDocument save, Take loaded, boolean wasLive) {
        TakeTree more = tree.add(
                tree.markOf(save).map(SaveMark::take).orElse(null),
                new Fork.Loaded(save.save().tick()),
                loaded);
        TakeNode old = tree.current().filter(node -> node.frames() != null).orElse(null);
        if (old == null) {
            return showNewest(more, tree.roles().ghost(), false);
        }
        boolean keepGhost =
                !old.hasUnsavedWork() && tree.ghost().filter(TakeNode::unsaved).isPresent();
        return showNewest(
                more.update(old.id(), node -> node.withUnsaved(old.hasUnsavedWork())),
                keepGhost ? tree.roles().ghost() : old.id(),
                old.unsaved() && wasLive);
    }

    /**
     * Makes the old future, if there is one, the ghost. The user chose to leave it, so only bookmarks keep it unsaved.
     */
    static TakeTree resume(TakeTree tree, long tick, Take resumed) {
        TakeNode old = tree.current().orElseThrow();
        Recording recording = old.recording().orElseThrow();
        boolean bookmarked = recording.about().bookmarks().stream().anyMatch(mark -> mark.tick() > tick);
        return showNewest(
                tree.update(old.id(), node -> node.withUnsaved(old.unsaved() && bookmarked))
                        .add(old.id(), new Fork.Resumed(tick), resumed),
                tick < recording.lastTick() ? old.id() : tree.roles().ghost(),
                true);
    }

    /**
     * Puts a replay in the place of the current take. If that was unsaved, the replay is unsaved instead.
     *
     * @param ghost the old take, or a longer replay of it with the old code
     * @param complete whether the replay reached the end. If not, the ghost is the only whole copy and stays unsaved
     */
    static TakeTree replay(TakeTree tree, Take replayed, @Nullable TakeId ghost, boolean complete) {
        TakeNode old = tree.current().orElseThrow();
        return showNewest(
                tree.update(old.id(), node -> node.withUnsaved(old.unsaved() && !complete))
                        .add(old.id(), new Fork.Replayed(), replayed),
                ghost,
                old.unsaved());
    }

    /**
     * Shows one take against another, as a finding or a lab does. The user's unsaved work is set aside, if it can be.
     */
    static TakeTree compare(TakeTree tree, TakeId shown, TakeId ghost) {
        TakeNode old = tree.current().orElse(null);
        boolean setAside = old != null
                && canSetAside(tree)
                && (old.hasUnsavedWork()
                        || tree.ghost().filter(TakeNode::unsaved).isPresent());
        return tree.withRoles(roles -> (old != null && setAside
                        ? roles.withSetAside(new TakeRoles.SetAside(old.id(), roles.ghost()))
                        : roles)
                .showing(shown, ghost));
    }

    /** Returns whether there is a recording to set aside, and none is set aside already. */
    static boolean canSetAside(TakeTree tree) {
        return tree.roles().setAside() == null
                && tree.current().flatMap(TakeNode::recording).isPresent();
    }

    /** Makes the ghost the current take, and the current take the ghost if it has a recording. */
    static TakeTree swapWithGhost(TakeTree tree) {
        TakeId ghost = tree.current()
                .filter(node -> node.frames() != null)
                .map(TakeNode::id)
                .orElse(null);
        return tree.withRoles(roles -> roles.showing(roles.ghost(), ghost));
    }

    /** Notes that a recording is now in a file. A take that has grown or changed since then stays unsaved. */
    static TakeTree written(TakeTree tree, Recording written) {
        return tree.nodes().stream()
                .filter(node -> node.recording().equals(Optional.of(written)))
                .findFirst()
                .map(node -> tree.update(node.id(), saved -> saved.withUnsaved(false)))
                .orElse(tree);
    }

    private static TakeTree showNewest(TakeTree tree, @Nullable TakeId ghost, boolean unsaved) {
        return tree.update(tree.newest(), node -> node.withUnsaved(unsaved))
                .withRoles(roles -> roles.showing(tree.newest(), ghost));
    }
}
