package timebox.scenes.pitfalls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import timebox.api.Pitfall;
import timebox.api.internal.DemoScript;
import timebox.audit.Audit;
import timebox.audit.report.Report;
import timebox.catalog.Catalog;
import timebox.catalog.SceneEntry;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.engine.SceneInfo;
import timebox.frame.Picture;
import timebox.save.SaveDocument;
import timebox.script.InputTrack;
import timebox.script.Script;
import timebox.script.ScriptHost;
import timebox.script.ScriptRunner;
import timebox.script.Step;
import timebox.timeline.Progress;
import timebox.timeline.TakePlayer;

class PitfallsTest {
    private static final Catalog CATALOG = Catalog.open(List.of());

    static Stream<SceneEntry> pitfalls() {
        return CATALOG.scenes().stream().filter(scene -> scene.group().equals("Pitfalls"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            reward-twice    | effect        | Grateful.onRestoreState fires
            deaf-state      | effect        | onContact at DeafState.java
            lost-item       | lost-item     | findPickupBySaveId("key") at LostItem.java
            hidden-pickup   | lost-item     | lantern does not register
            default-state   | load-order    | the start step "go to work" runs after the machine Gardener is restored
            forgotten-timer | unsaved-field | ForgottenTimer.Broken.ticksLeft is
            own-random      | unsaved-field | OwnRandom.Broken.random is
            last-game       | static-field  | right after a restart, but not after a game has been played
            bonus-again     | unsaved-field | BonusAgain.Robot.strength is 7 after the load, 5
            one-becomes-two | unsaved-field | Flock.favourite and OneBecomesTwo.Flock.hens hold one object
            removed-target  | unsaved-field | still holds "pie", which has been removed
            in-transit      | unsaved-field | InTransit.Money.ticksToLand is 0
            coins-come-back | unsaved-field | CoinsComeBack.Game.taken is []
            """)
    void failsTheAuditForItsOwnBugAndPassesWhenFixed(String name, String kind, String cause) {
        SceneEntry scene = CATALOG.require("pitfall-" + name);

        assertThat(audit(scene, Map.of()).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.kind()).hasToString(kind);
            assertThat(finding.why()).contains(cause);
        });
        Report fixed = audit(scene, Map.of(Pitfall.OPTION, "false"));
        assertThat(fixed.findings()).isEmpty();
        assertThat(fixed.caveats()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            reward-twice    | reward paid: 2, expected 1                       | reward paid: 1, expected 1
            deaf-state      | apples missed: 1, expected 0                     | apples missed: 0, expected 0
            lost-item       | keys held: 0, expected 1                         | keys held: 1, expected 1
            hidden-pickup   | lanterns held: 0, expected 1                     | lanterns held: 1, expected 1
            default-state   | the gardener is: Working, expected Resting       | the gardener is: Resting, expected Resting
            forgotten-timer | the fuse has burnt: 5.2 s, expected 4.0 s in all | the fuse has burnt: 4.0 s, expected 4.0 s in all
            own-random      | eggs on an old spot: 3, expected 0               | eggs on an old spot: 0, expected 0
            last-game       | apples: 4, expected 1                            | apples: 1, expected 1
            bonus-again     | strength: 9, expected 5                          | strength: 5, expected 5
            one-becomes-two | meals of the middle hen: 1, expected 3           | meals of the middle hen: 3, expected 3
            removed-target  | the robot has walked: 2.5 m, expected 6.0 m in all | the robot has walked: 6.0 m, expected 6.0 m in all
            in-transit      | coins in all: 2, expected 3                      | coins in all: 3, expected 3
            coins-come-back | coins in the purse and the yard: 5, expected 3   | coins in the purse and the yard: 3, expected 3
            """)
    void demoPausesOnTheSymptomOnlyWhenBroken(String name, String broken, String fixed) {
        SceneEntry scene = CATALOG.require("pitfall-" + name);

        assertThat(pictureAtThePause(scene, true).overlay().banner()).isEqualTo(broken);
        assertThat(pictureAtThePause(scene, false).overlay().banner()).isEqualTo(fixed);
    }

    @Test
    void noEggHidesAnotherInTheFixedDemo() {
        Picture picture = pictureAtThePause(CATALOG.require("pitfall-own-random"), false);
        double[] spots = IntStream.rangeClosed(1, 6)
                .mapToDouble(egg -> picture.x(picture.indexOf("egg#" + egg)))
                .sorted()
                .toArray();

        for (int i = 1; i < spots.length; i++) {
            assertThat(spots[i] - spots[i - 1]).isGreaterThan(0.25);
        }
    }

    @ParameterizedTest
    @MethodSource("pitfalls")
    void revealsRealCodeThatFitsSideBySide(SceneEntry scene) {
        Pitfall pitfall = SceneInfo.of(scene.createIsolated()).pitfall().orElseThrow();

        assertThat(pitfall.brokenSource()).startsWith("static final class Broken ");
        assertThat(pitfall.fixedSource()).startsWith("static final class Fixed ");
        for (String source : List.of(pitfall.brokenSource(), pitfall.fixedSource())) {
            assertThat(source).endsWith("    }\n}\n").doesNotContain("isBroken");
            assertThat(source.lines()).hasSizeLessThan(32).allMatch(line -> line.length() <= 60);
        }
    }

    private static Report audit(SceneEntry scene, Map<String, String> options) {
        return new Audit(scene)
                .run(new Audit.Request(Origin.fresh(scene.id(), options, 1), 300L, List.of()), Progress.NONE);
    }

    private static Picture pictureAtThePause(SceneEntry scene, boolean broken) {
        DemoScript demo = SceneInfo.of(scene.create()).demo(Pitfall.DEMO);
        assertThat(demo.options()).isEmpty();
        var host = new ScriptHost() {
            TakePlayer player = TakePlayer.start(
                    scene::create, Origin.fresh(scene.id(), Map.of(Pitfall.OPTION, String.valueOf(broken)), 1));

            @Override
            public Run run() {
                return player.run();
            }

            @Override
            public void step(List<Input> inputs) {
                player.step(inputs);
            }

            @Override
            public void load(SaveDocument save, Step.Load step) {
                player = TakePlayer.start(
                        scene::create, Origin.load(save.save(), Ordering.of(step.order(), save.save())));
            }

            @Override
            public void changeScene() {
                throw new AssertionError("a pitfall's demo stays in its scene");
            }

            @Override
            public boolean say(Step.Say step) {
                return step.pause();
            }
        };
        Script script = Script.of(demo);
        ScriptRunner.of(host, script, InputTrack.EMPTY).play(script.ticks());
        return host.run().frame().picture();
    }
}
