package timebox.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import timebox.api.Demo;
import timebox.api.Exempt;
import timebox.api.Key;
import timebox.api.KeyControl;
import timebox.api.Option;
import timebox.api.Pointer;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.audit.report.Finding;
import timebox.audit.report.Report;
import timebox.audit.report.Unproven;
import timebox.catalog.SceneEntry;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.timeline.Progress;

/** What the audit reaches by itself, and what it says of the rest. */
class SearchTest {
    public abstract static class Scene implements ScenePlugin {
        @Override
        public String id() {
            return "scene";
        }

        @Override
        public String title() {
            return "Scene";
        }
    }

    public static class Chord extends Scene {
        boolean unlocked;

        @Override
        public void build(Stage stage) {
            List<KeyControl> keys = List.of(stage.key(Key.A, "A"), stage.key(Key.B, "B"), stage.key(Key.C, "C"));
            stage.onTick(() -> {
                if (keys.stream().allMatch(KeyControl::isDown)) {
                    unlocked = true;
                }
            });
            stage.watch("unlocked", () -> unlocked ? 1 : 0);
        }
    }

    public static class SmallSwitch extends Scene {
        boolean lit;

        @Override
        public void build(Stage stage) {
            stage.camera(0, 0, 16, 10);
            Pointer pointer = stage.pointer();
            pointer.onPress(() -> {
                if (Math.abs(pointer.x() - 5) < 0.5f && Math.abs(pointer.y() - 3) < 0.5f) {
                    lit = true;
                }
            });
            stage.watch("lit", () -> lit ? 1 : 0);
        }
    }

    public static class LongCount extends Scene {
        int clicks;
        boolean rich;

        @Override
        public void build(Stage stage) {
            stage.button("Click", () -> {
                if (++clicks == 150) {
                    rich = true;
                }
            });
            stage.watch("rich", () -> rich ? 1 : 0);
            stage.saves().register("clicks", Integer.class, () -> clicks, saved -> clicks = saved);
        }
    }

    public static class SlowCrop extends Scene {
        int ticksLeft;

        @Override
        public void build(Stage stage) {
            stage.button("Sow", () -> ticksLeft = 5400);
            stage.onTick(() -> {
                if (--ticksLeft == 0) {
                    stage.effect("ripe");
                }
            });
        }
    }

    public static class TwoCounters extends Scene {
        int plain;
        int hard;

        @Override
        public void build(Stage stage) {
            stage.button("Wait", () -> {});
            stage.button("Count", () -> {
                plain++;
                hard += stage.flag("hard") ? 1 : 0;
            });
            stage.watch("sum", () -> plain + 100 * hard);
        }

        @Override
        public List<Option> options() {
            return List.of(Option.flag("hard", "Hard", false));
        }

        @Override
        public List<Demo> demos() {
            return List.of(
                    Demo.named("wait", "Wait").with("hard", true).press("Wait").play(10));
        }
    }

    public static class Doubtful extends Scene {
        int frames;
        boolean late;

        @Exempt("It counts the loads.")
        int loads;

        @Override
        public void build(Stage stage) {
            stage.onTick(() -> {
                frames++;
                if (stage.tick() == 1_000_000) {
                    late = true;
                }
            });
            stage.saves().register("loads", Integer.class, () -> loads, saved -> loads = saved + 1);
        }
    }

    public static class SaysLoaded extends Scene {
        String message = "";
        int ticksLeft;
        long lastFrame;
        long nanos;

        @Override
        public void build(Stage stage) {
            stage.button("Greet", () -> say("Hello"));
            stage.onTick(() -> message = --ticksLeft > 0 ? message : "");
            stage.onTick(() -> {
                nanos = System.nanoTime() - lastFrame;
                lastFrame += nanos;
            });
            stage.banner(() -> message);
            stage.hud(() -> stage.flag("timed") ? nanos + " ns" : "");
            stage.saves().register("game", Integer.class, () -> 0, saved -> say("Loaded"));
        }

        void say(String text) {
            message = text;
            ticksLeft = 30;
        }

        @Override
        public List<Option> options() {
            return List.of(Option.flag("timed", "Show the frame time", false));
        }
    }

    @Test
    void faultThatNeedsThreeKeysAtOnceGetsAScriptWithJustThose() {
        List<String> replay = firstFinding(Chord.class).replay().lines().toList();

        assertThat(replay)
                .filteredOn(line -> line.startsWith("down "))
                .containsExactlyInAnyOrder("down A", "down B", "down C");
        assertThat(replay).containsSubsequence("save", "restart");
    }

    @Test
    void pointerFindsASwitchThatHasNoBody() {
        assertThat(firstFinding(SmallSwitch.class).field()).endsWith(".lit");
    }

    @Test
    void countIsFollowedFarPastItsFirstValues() {
        assertThat(firstFinding(LongCount.class).field()).endsWith(".rich");
    }

    @Test
    void timerIsFollowedUntilItMatters() {
        assertThat(firstFinding(SlowCrop.class).tick()).isGreaterThanOrEqualTo(5400);
    }

    @Test
    void demoAddsItsOptionsAndHidesNothingAndTheReportIsAlwaysTheSame() {
        List<Finding> early = new ArrayList<>();

        Report report =
                new Audit(SceneEntry.of(TwoCounters.class)).run(request(60L, Map.of()), Progress.NONE, early::add);

        assertThat(report.findings())
                .isEqualTo(early)
                .map(Finding::field)
                .containsExactlyInAnyOrder("SearchTest.TwoCounters.plain", "SearchTest.TwoCounters.hard");
        assertThat(String.join("\n", report.lines())).containsOnlyOnce("a demo's options: hard=true");
        assertThat(audit(TwoCounters.class, true, Map.of())).isEqualTo(report);
    }

    @Test
    void givenInputsAreAllThatIsPlayed() {
        Audit.Request waiting = new Audit.Request(
                Origin.fresh("scene", Map.of(), 1), 60L, List.of(new Input.Timed(5, new Input.Press("Wait"))));

        Report report = new Audit(SceneEntry.of(TwoCounters.class)).run(waiting, Progress.NONE);

        assertThat(report.passed()).isTrue();
        assertThat(report.notes()).contains("No run pressed \"Count\".");
    }

    @Test
    void passListsWhatItHasNotProven() {
        Report report = audit(Doubtful.class, true, Map.of());

        assertThat(report.passed()).isTrue();
        assertThat(report.unproven())
                .map(Unproven::message)
                .satisfiesExactly(
                        line -> assertThat(line).contains("Doubtful.loads is exempt", "It counts the loads."),
                        line -> assertThat(line).contains("never seen to matter", "Doubtful.frames"),
                        line -> assertThat(line).contains("Doubtful.late, but no run did"),
                        line -> assertThat(line).contains("No run reached the code at SearchTest.java:"));
    }

    @Test
    void exemptionCanBeIgnored() {
        assertThat(audit(Doubtful.class, false, Map.of()).findings())
                .map(Finding::field)
                .containsExactly("SearchTest.Doubtful.loads");
    }

    @Test
    void messageOfTheLoadAndFrameTimeAreNoFaults() {
        assertThat(audit(SaysLoaded.class, true, Map.of()).findings()).isEmpty();
        assertThat(audit(SaysLoaded.class, true, Map.of("timed", "true")).findings())
                .isEmpty();
    }

    private static Finding firstFinding(Class<? extends ScenePlugin> scene) {
        List<Finding> found = new ArrayList<>();
        assertThatThrownBy(
                        () -> new Audit(SceneEntry.of(scene)).run(request(null, Map.of()), Progress.NONE, finding -> {
                            found.add(finding);
                            throw new CancellationException();
                        }))
                .isInstanceOf(CancellationException.class);
        return found.get(0);
    }

    private static Report audit(
            Class<? extends ScenePlugin> scene, boolean honoursExemptions, Map<String, String> options) {
        return new Audit(SceneEntry.of(scene), honoursExemptions).run(request(60L, options), Progress.NONE);
    }

    private static Audit.Request request(Long ticks, Map<String, String> options) {
        return new Audit.Request(Origin.fresh("scene", options, 1), ticks, List.of());
    }
}
