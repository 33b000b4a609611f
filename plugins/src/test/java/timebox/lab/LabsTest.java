package timebox.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.junit.jupiter.api.Test;
import timebox.api.Key;
import timebox.api.KeyControl;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.catalog.Catalog;
import timebox.catalog.SceneEntry;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.TakePlayer;

class LabsTest {
    private static final Catalog CATALOG = Catalog.open(List.of());

    /** A tumbling pile, a key that pushes it, and a watch that comes late and has one spike. */
    private static final class Pile implements ScenePlugin {
        @Override
        public String id() {
            return "pile";
        }

        @Override
        public String title() {
            return "A pile";
        }

        @Override
        public void build(Stage stage) {
            stage.box("ground", 40, 1).fixed().add();
            for (int i = 0; i < 9; i++) {
                stage.box("box-" + i, 1, 1).at(0.2f * i, 1.2f + 1.1f * i).add();
            }
            Body bottom = stage.findBody("box-0").orElseThrow();
            KeyControl push = stage.key(Key.RIGHT, "Push");
            stage.onTick(() -> bottom.applyForceToCenter(new Vec2(push.isDown() ? 30 : 0, 0)));
            stage.watch("x", () -> bottom.getPosition().x);
            stage.button("Watch", () -> stage.watch("watches", () -> stage.tick() == 133 ? 99 : 1));
        }
    }

    @Test
    void theMoreASaveHoldsTheCloserTheRunStaysAndAnExactOneIsNeverOff() {
        SaveLab lab = SaveLab.run(Pile::new, recordPile(), 50, 200, Progress.NONE);

        List<SaveLab.Resumed> resumed = lab.resumed();
        assertThat(lab.original().lastTick()).isEqualTo(250);
        assertThat(resumed).allSatisfy(one -> {
            assertThat(one.worst().ticks()).hasSize(201).startsWith(50);
            assertThat(one.worst().values()).startsWith(0);
            assertThat(one.mean().max()).isLessThanOrEqualTo(one.worst().max());
            assertThat(one.player().recording().orElseThrow().lastTick()).isEqualTo(250);
            assertThat(one.notice()).isEmpty();
        });
        assertThat(resumed.get(0).worst().values()[10])
                .isGreaterThan(resumed.get(1).worst().values()[10]);
        assertThat(resumed.get(1).worst().max()).isPositive();
        assertThat(resumed.get(2).worst().values()).containsOnly(0);
        assertThat(resumed).map(SaveLab.Resumed::saveBytes).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void exactSaveThatDriftsIsPutDownToTheScene() {
        SceneEntry scene = CATALOG.require("pitfall-own-random");
        TakePlayer player = TakePlayer.start(scene::create, Origin.fresh(scene.id(), Map.of(), 1));
        player.record();
        for (int tick = 0; tick < 4; tick++) {
            player.send(new Input.Press("Lay an egg"));
            player.step();
        }

        Recording recording = player.stop();

        SaveLab lab = SaveLab.run(scene::create, recording, 2, 10, Progress.NONE);

        assertThat(lab.resumed().get(2).notice()).contains("the scene's own save");
        assertThatThrownBy(() -> SaveLab.run(scene::create, recording, 5, 10, Progress.NONE))
                .hasMessageContaining("Tick 5 is not in this recording");
    }

    @Test
    void costAddsUpToTheRecordingsSizeBesideTheEstimate() {
        Recording recording = recordPile();

        RewindCost cost = RewindCost.of(recording);

        assertThat(cost.total()).isEqualTo(recording.sizes().total());
        assertThat(cost.estimateForMaps()).isEqualTo(201 * 10 * 100).isGreaterThan(cost.total());
    }

    @Test
    void watchedValuesAreThoseOfTheFramesAndThinningKeepsTheSpike() {
        Recording recording = recordPile();
        recording.sizes(); // Packs it, so that the values come from the story track.

        List<Series> series = Series.watched(recording);

        assertThat(series).map(Series::name).containsExactly("x", "watches");
        assertThat(series.get(0).values())
                .containsExactly(LongStream.rangeClosed(0, 200)
                        .mapToDouble(tick -> recording
                                .frame(tick)
                                .inspection()
                                .watches()
                                .get(0)
                                .value())
                        .toArray());
        assertThat(series.get(1).values()[20]).isNaN();
        Series thin = series.get(1).thinned(10);
        assertThat(thin.ticks())
                .hasSizeLessThanOrEqualTo(10)
                .startsWith(0)
                .contains(133)
                .endsWith(200);
        assertThat(thin.max()).isEqualTo(99);
    }

    /** The key is down across tick 50, so a resumed run that let go of it would drift. */
    private static Recording recordPile() {
        Map<Long, List<Input>> inputs = Map.of(
                20L, List.of(new Input.Press("Watch")),
                40L, List.of(new Input.MoveKey(Key.RIGHT, true)),
                70L, List.of(new Input.MoveKey(Key.RIGHT, false)));
        return TakePlayer.replay(
                        Pile::new,
                        Origin.fresh("pile", Map.of(), 1),
                        tick -> inputs.getOrDefault(tick, List.of()),
                        200,
                        Progress.NONE,
                        run -> {})
                .stop();
    }
}
