package timebox.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import timebox.catalog.Catalog;
import timebox.catalog.SceneEntry;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.inspect.history.FieldChanges;
import timebox.inspect.history.FieldHistory;
import timebox.inspect.history.Leg;
import timebox.inspect.history.TracedReplay;
import timebox.save.SaveDocument;
import timebox.timeline.Progress;
import timebox.timeline.Take;
import timebox.timeline.TakePlayer;

class BundledFieldsTest {
    private static final int TICKS = 30;
    private static final int FIELDS_A_SCENE = 3;

    static List<SceneEntry> scenes() {
        return Catalog.open(List.of()).scenes();
    }

    /** Plays with a press of each button in turn, and then again from a save of that. */
    private static List<TakePlayer> playAndLoad(SceneEntry scene) {
        TakePlayer fresh = play(TakePlayer.start(scene::createIsolated, Origin.fresh(scene.id(), Map.of(), 1)));
        Origin load = Origin.load(SaveDocument.of("save", fresh.run().save()).save(), Ordering.USUAL);
        return List.of(fresh, play(TakePlayer.start(scene::createIsolated, load)));
    }

    private static TakePlayer play(TakePlayer player) {
        for (int tick = 0; tick < TICKS; tick++) {
            List<String> buttons = player.run().inspection().buttons();
            player.step(
                    tick % 10 == 2 && tick / 10 < buttons.size()
                            ? List.of(new Input.Press(buttons.get(tick / 10)))
                            : List.of());
        }
        return player;
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void tracedReplayHasThePlainHashAndEachHistoryAgreesWithTheValuesRead(SceneEntry scene) {
        for (TakePlayer plain : playAndLoad(scene)) {
            List<Leg> legs = List.of(new Leg(scene, plain.take(), true));
            TracedReplay traced = new TracedReplay(legs, new TracedReplay.Observer() {});
            traced.playToEnd(Progress.NONE);
            assertThat(traced.warning()).isEmpty();
            assertThat(traced.run().hash()).isEqualTo(plain.run().hash());

            FieldHistory history = new FieldHistory(legs);
            long first = plain.take().origin().tick();
            FieldTable last = history.at(first + TICKS, Progress.NONE).table();
            Map<String, FieldRow> atFirst =
                    history.at(first, Progress.NONE).table().byPath();
            last.rows().stream()
                    .filter(row -> row.kind() == FieldRow.Kind.FIELD && atFirst.containsKey(row.path()))
                    .sorted(Comparator.comparing(row -> row.equals(atFirst.get(row.path()))))
                    .limit(FIELDS_A_SCENE)
                    .forEach(row ->
                            assertAgrees(legs, history, last.choose(row.path()).orElseThrow()));
        }
    }

    private static void assertAgrees(List<Leg> legs, FieldHistory history, FieldChoice.One field) {
        List<FieldChange> changes =
                new FieldChanges(legs, field, 10_000).find(Progress.NONE).changes();
        Take take = legs.get(0).take();
        for (long tick = take.origin().tick(); tick <= take.lastTick(); tick++) {
            long frame = tick;
            FieldRow read = history.known(frame).orElseThrow().table().byPath().get(field.path());
            Optional<FieldChange> latest =
                    changes.stream().filter(change -> change.frame() <= frame).reduce((older, newer) -> newer);
            if (latest.isPresent()) {
                assertThat(read.value())
                        .as("%s at %d", field.path(), frame)
                        .isEqualTo(latest.get().value());
            } else {
                assertThat(read.value()).as("%s at %d", field.path(), frame).isIn("0", "0.0", "false", "null");
            }
        }
    }
}
