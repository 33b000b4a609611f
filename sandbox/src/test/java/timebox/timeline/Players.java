package timebox.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import timebox.api.Key;
import timebox.api.ScenePlugin;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.frame.Frame;
import timebox.frame.Picture;
import timebox.physics.state.Point;
import timebox.testing.Workshop;

/** Drives time players for tests. */
final class Players {
    private Players() {}

    static TakePlayer recording(Supplier<ScenePlugin> scenes, Origin origin) {
        TakePlayer player = TakePlayer.start(scenes, origin);
        player.record();
        return player;
    }

    static void play(TakePlayer player, int ticks) {
        IntStream.range(0, ticks).forEach(tick -> player.step());
    }

    /** Returns a player that has recorded 200 ticks of the workshop, with an input of each kind. */
    static TakePlayer workshop() {
        TakePlayer player = recording(Workshop::new, Workshop.ORIGIN);
        play(player, 50);
        player.send(new Input.Press("Refit"));
        player.send(new Input.MoveKey(Key.A, true));
        player.send(new Input.Grab("part#1", new Point(0, 5)));
        play(player, 20);
        player.send(new Input.DragTo(new Point(-2, 2)));
        play(player, 60);
        player.send(new Input.Release());
        player.send(new Input.ForceState("Press", "Work"));
        player.send(new Input.LetIn());
        play(player, 70);
        player.setBookmarks(List.of(new Recording.Bookmark("The refit", 51)));
        return player;
    }

    /** Requires that a recorded frame shows what the live one did, but for the rounding of poses. */
    static void assertShowsTheSame(Frame recorded, Frame live) {
        assertThat(recorded.tick()).isEqualTo(live.tick());
        assertThat(recorded.inspection()).isEqualTo(live.inspection());
        assertThat(recorded.journal()).isEqualTo(live.journal());
        Picture shown = recorded.picture();
        Picture exact = live.picture();
        assertThat(shown.overlay()).isEqualTo(exact.overlay());
        assertThat(shown.sprites()).isEqualTo(exact.sprites());
        assertThat(shown.figures()).isEqualTo(exact.figures());
        for (int i = 0; i < exact.figures().size(); i++) {
            assertThat(new float[] {shown.x(i), shown.y(i), shown.angle(i), shown.scale(i)})
                    .containsExactly(
                            new float[] {exact.x(i), exact.y(i), exact.angle(i), exact.scale(i)}, within(1f / 2000));
        }
    }
}
