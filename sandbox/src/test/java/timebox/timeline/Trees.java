package timebox.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import timebox.api.LoadOrder;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.save.SaveDocument;
import timebox.testing.Workshop;
import timebox.timeline.history.Fork;
import timebox.timeline.history.Load;
import timebox.timeline.history.Moment;
import timebox.timeline.history.TakeCode;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;

/** Makes and compares take trees for tests. */
final class Trees {
    static final TakeId FIRST = new TakeId(1);

    private Trees() {}

    static TakeTree of(TakePlayer player) {
        return add(TakeTree.EMPTY, null, new Fork.Fresh(), null, player);
    }

    /** Adds what a player has recorded as the current take. */
    static TakeTree add(TakeTree tree, TakeId parent, Fork fork, Load load, TakePlayer player) {
        TakeTree more = tree.add(parent, fork, player.take(), load, new TakeCode.Missing("none"));
        return grown(more.withRoles(roles -> roles.showing(more.newest(), null)), player);
    }

    /** Brings the newest take up to what its player has recorded. */
    static TakeTree grown(TakeTree tree, TakePlayer player) {
        return tree.update(
                tree.newest(),
                node -> node.withTake(player.take())
                        .withFrames(player.recording().orElseThrow())
                        .withRecorded(true));
    }

    static TakeTree resume(TakeTree tree, TakeId parent, long tick, int ticks) {
        TakePlayer player = TakePlayer.open(Workshop::new, tree.get(parent).frames());
        player.resume(tick, Progress.NONE);
        player.send(new Input.Press("Refit"));
        Players.play(player, ticks);
        return add(tree, parent, new Fork.Resumed(tick), tree.get(parent).load(), player);
    }

    /** Returns the workshop to tick 200; a named take resumed at 130; and a load of tick 90, beside the first. */
    static TakeTree workshop() {
        TakePlayer first = Players.workshop();
        TakeTree tree = resume(of(first), FIRST, 130, 60);
        tree = tree.update(tree.newest(), node -> node.withName("Zoë's \"second\" try"));
        first.stop();
        SaveDocument save =
                SaveDocument.of("quick", first.peek(90, Progress.NONE).save());
        TakePlayer loaded = Players.recording(
                Workshop::new, Origin.load(save.save(), Ordering.of(LoadOrder.SHUFFLED, save.save())));
        Players.play(loaded, 70);
        Load load = new Load(new Moment(FIRST, 90), new Moment(tree.newest(), 190), false);
        return add(tree.withSave(FIRST, save), FIRST, new Fork.Loaded(90), load, loaded)
                .withRoles(roles -> roles.showing(roles.current(), FIRST).withSideBySide(true));
    }

    static void assertSame(TakeTree read, TakeTree written) {
        assertThat(read.roles()).isEqualTo(written.roles());
        assertThat(read.marks()).isEqualTo(written.marks());
        assertThat(read.nodes()).zipSatisfy(written.nodes(), Trees::assertSame);
    }

    private static void assertSame(TakeNode read, TakeNode written) {
        assertThat(read.withTake(written.take()).withCode(written.code()).withFrames(written.frames()))
                .isEqualTo(written);
        assertThat(read.take().inputs()).isEqualTo(written.take().inputs());
        assertThat(read.take().checksums()).isEqualTo(written.take().checksums());
        assertThat(read.take().origin().ordering())
                .isEqualTo(written.take().origin().ordering());
        assertThat(read.recording().map(Recording::about))
                .isEqualTo(written.recording().map(Recording::about));
        written.recording().ifPresent(frames -> {
            for (long tick = frames.lastTick(); tick >= frames.firstTick(); tick -= 17) {
                Players.assertShowsTheSame(read.frames().frame(tick), frames.frame(tick));
            }
        });
    }
}
