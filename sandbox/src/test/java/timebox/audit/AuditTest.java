package timebox.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import homework.ForgottenFields;
import homework.OtherFaults;
import homework.RightScenes;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import timebox.api.Option;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.audit.compare.LoadOrders;
import timebox.audit.report.Finding;
import timebox.audit.report.Report;
import timebox.catalog.SceneEntry;
import timebox.engine.Origin;
import timebox.frame.Picture;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.TakePlayer;

class AuditTest {
    /** Counts its ticks where no class loader can reset them, and has a field that keeps every load under suspicion. */
    public static class Counted implements ScenePlugin {
        static final String COUNTER = "timebox.test.ticks";

        long frames;
        int score;

        @Override
        public String id() {
            return "counted";
        }

        @Override
        public String title() {
            return "Counted";
        }

        @Override
        public List<Option> options() {
            return List.of(Option.flag("broken", "Show the score", false));
        }

        @Override
        public void build(Stage stage) {
            stage.button("Score", () -> score++);
            stage.onTick(() -> {
                frames++;
                System.setProperty(COUNTER, String.valueOf(Long.getLong(COUNTER, 0) + 1));
                if (stage.flag("broken") && stage.tick() % 100 == 99 && score > 0) {
                    stage.effect("score " + score);
                }
            });
        }
    }

    @AfterEach
    void forgetTheCount() {
        System.clearProperty(Counted.COUNTER);
    }

    @ParameterizedTest
    @CsvSource({",false", "200,true", "3,false", "1,false", "0,false"})
    void stopsWhenNothingNewTurnsUpAndSaysHowManyTicksItPlayed(Long ticks, String broken) {
        Report report = auditOf(Counted.class)
                .run(
                        new Audit.Request(Origin.fresh("counted", Map.of("broken", broken), 1), ticks, List.of()),
                        Progress.NONE);

        assertThat(report.passed()).isEqualTo(broken.equals("false"));
        assertThat(report.loads()).isPositive();
        assertThat(Long.getLong(Counted.COUNTER, 0))
                .isEqualTo(report.ticks())
                .isLessThan(ticks == null ? 150_000 : 5_500 + 200 * ticks);
    }

    @Test
    void findingPlaysAgainWithTheDifferenceAtItsTick() {
        for (Class<? extends ScenePlugin> scene :
                List.of(ForgottenFields.InAStatic.class, OtherFaults.OneParticipantReadsAnotherAmongMany.class)) {
            Audit audit = auditOf(scene);
            Finding finding = audit.run(request(200), Progress.NONE).findings().get(0);

            Audit.Replay replay = audit.replay(finding, Progress.NONE);

            Recording loaded = replay.loaded().recording().orElseThrow();
            assertThat(replay.loaded().mode()).isEqualTo(TakePlayer.Mode.REPRODUCE);
            assertThat(loaded.firstTick()).isEqualTo(finding.steps().saveTick());
            assertThat(loaded.lastTick())
                    .isEqualTo(replay.original().lastTick())
                    .isGreaterThan(finding.tick() + 120);
            assertThat(xOf(finding.body(), loaded, finding.tick() - 1))
                    .isEqualTo(xOf(finding.body(), replay.original(), finding.tick() - 1));
            assertThat(xOf(finding.body(), loaded, finding.tick()))
                    .isNotEqualTo(xOf(finding.body(), replay.original(), finding.tick()));
        }
    }

    @Test
    void findingPointsAtTheParticipantThatShouldHaveSavedTheField() {
        Report report = auditOf(ForgottenFields.InSuperclass.class).run(request(30), Progress.NONE);

        assertThat(report.findings().get(0).savePath()).containsExactly("participants", "m");
    }

    @Test
    void progressCanCancel() {
        Progress impatient = (done, total) -> {
            if (done > 700) {
                throw new CancellationException();
            }
        };

        assertThatThrownBy(() -> auditOf(RightScenes.NoLogic.class).run(request(600), impatient))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void everyOrderOfAFewStepsIsTried() {
        assertThat(LoadOrders.thorough(4, 1)).hasSize(1 + 24).doesNotHaveDuplicates();
        assertThat(LoadOrders.thorough(9, 1))
                .hasSize(1 + 24)
                .isEqualTo(LoadOrders.thorough(9, 1))
                .isNotEqualTo(LoadOrders.thorough(9, 2));
    }

    private static float xOf(String body, Recording recording, long tick) {
        Picture picture = recording.frame(tick).picture();
        return picture.x(picture.indexOf(body));
    }

    private static Audit.Request request(long ticks) {
        return new Audit.Request(Origin.fresh("homework", Map.of(), 1), ticks, List.of());
    }

    private static Audit auditOf(Class<? extends ScenePlugin> scene) {
        return new Audit(SceneEntry.of(scene));
    }
}
