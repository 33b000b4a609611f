package timebox.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jbox2d.dynamics.BodyType;
import org.junit.jupiter.api.Test;
import timebox.api.Entity;
import timebox.api.LoadOrder;
import timebox.api.Stage;
import timebox.io.BadInputException;
import timebox.json.JsonText;
import timebox.testing.Note;
import timebox.testing.Parts;
import timebox.testing.Runs;
import timebox.testing.TestScene;
import timebox.testing.Workshop;

class LoadingTest {
    private final List<String> log = new ArrayList<>();
    private Consumer<Stage> more = stage -> {};

    private final TestScene scene = new TestScene(stage -> {
        stage.box("wall", 20, 1).at(0, -1).fixed().add();
        stage.box("crate", 1, 1).add();
        stage.circle("ball", 0.3f).prefab();
        more.accept(stage);
    });

    private Run played() {
        Run run = scene.start();
        scene.stage().spawn("ball", 3, 3);
        Runs.play(run, 20);
        return run;
    }

    @Test
    void buildRunsAtTickZeroWithTheFirstSeedAndUnsavedFieldsStartOver() {
        more = stage -> {
            int[] unsaved = {0};
            log.add("build at " + stage.tick() + " draws " + stage.random().nextLong());
            stage.onTick(() -> unsaved[0]++);
            stage.watch("unsaved", () -> unsaved[0]);
        };
        Run loaded = scene.reload(played());
        assertThat(log).hasSize(2).containsOnly(log.get(0));
        assertThat(loaded.tick()).isEqualTo(20);
        assertThat(loaded.inspection().watches().get(0).value()).isZero();
    }

    @Test
    void saveLeavesOutWallsSoThatANewerSceneCanAddToIt() {
        Run run = played();
        assertThat(run.save().world().bodies()).containsOnlyKeys("crate", "ball#1");

        more = stage -> stage.box("shed", 1, 1).at(8, 0).fixed().add();
        Run loaded = scene.reload(run);
        assertThat(loaded.bodyCount()).isEqualTo(4);
        assertThat(Runs.notices(loaded))
                .singleElement()
                .asString()
                .contains("now builds others", "solver state was left out");
    }

    @Test
    void noticeBlamesTheSceneAndNotAnEditWhenAStartStepMovesABody() {
        more = stage -> stage.onStart(
                "place", () -> stage.findEntity("crate").orElseThrow().moveTo(0, 5));
        Run loaded = scene.reload(played());
        assertThat(Runs.notices(loaded))
                .singleElement()
                .asString()
                .contains("The scene's own code moved")
                .doesNotContain("edited");
    }

    @Test
    void secondLoadOfOneSaveDoublesNothing() {
        Run run = Run.start(Workshop::new, Workshop.ORIGIN);
        Runs.press(run, "Refit");
        Runs.play(run, 40);
        Origin origin = Origin.load(run.save(), Ordering.USUAL);
        Runs.play(Run.start(Workshop::new, origin), 100);

        Runs.assertSameFuture(run, Run.start(Workshop::new, origin), 100);
    }

    @Test
    void removedBuiltObjectStaysGone() {
        Run run = played();
        scene.entity("crate").remove();
        Runs.play(run, 1);
        scene.reload(scene.reload(run));
        assertThat(scene.stage().entities()).extracting(Entity::id).containsExactly("wall", "ball#1");
    }

    @Test
    void builtObjectThatWasRemovedAndMadeAgainComesBackAsTheNewOne() {
        Run run = played();
        scene.entity("crate").remove();
        scene.stage().circle("crate", 2).at(0, 5).add();
        Runs.play(run, 1);
        Runs.assertSameFuture(run, scene.reload(run), 60);
    }

    @Test
    void spawnAfterALoadNeverReusesAnId() {
        Run run = played();
        scene.stage().spawn("ball", 5, 3).remove();
        Runs.play(run, 1);
        scene.reload(run);
        assertThat(scene.stage().spawn("ball", 0, 9).id()).isEqualTo("ball#3");
    }

    @Test
    void startStepThatSpawnsAnIdThatExistsGetsWhatExists() {
        more = stage -> stage.onStart("serve", () -> stage.spawn("first", "ball", -3, 3));
        Run run = played();
        Runs.assertSameFuture(run, scene.reload(run), 60);
    }

    @Test
    void secondParticipantOrEntityWithAnIdIsRefusedNamingBoth() {
        more = stage -> {
            stage.machine("Clock").setSaveId("time");
            new Note(stage, "time", "");
        };
        assertThatThrownBy(scene::start).hasMessageContainingAll("\"time\"", "the machine Clock", "Note");
        more = stage -> stage.box("crate", 1, 1).at(4, 2).add();
        assertThatThrownBy(scene::start).hasMessageContainingAll("\"crate\"", "0.0, 0.0", "4.0, 2.0");
    }

    @Test
    void participantThatThrowsInALoadIsNamedAndTheOldRunGoesOn() {
        more = stage -> new Note(stage, "diary", "x") {
            @Override
            public void restoreState(String data) {
                stage.findEntity("crate").orElseThrow().remove();
                throw new IllegalStateException("torn page");
            }
        };
        Run run = played();
        assertThatThrownBy(() -> scene.reload(run))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("participants.diary", "torn page", "Nothing was loaded.");
        Runs.assertSameFuture(played(), run, 30);
    }

    @Test
    void saveThatNamesAMissingPrefabOrBodyIsRefusedWithThoseThatExist() {
        String text = Runs.text(played());
        assertThatThrownBy(() -> scene.load(text.replace("\"ball\"", "\"bal\"")))
                .hasMessageContainingAll("line 10", "spawned.ball#1.prefab is \"bal\"", "Did you mean \"ball\"?");
        assertThatThrownBy(() -> scene.load(text.replace("\"crate\"", "\"create\"")))
                .hasMessageContainingAll("bodies.create", "Did you mean \"crate\"?");
    }

    @Test
    void randomNumbersGoOnAsInTheOriginalEvenIfTheLoadDrawsSome() {
        more = stage -> stage.onStart("draw", () -> stage.random().nextLong());
        Run run = played();
        RandomGenerator original = scene.stage().random();
        scene.reload(run);
        assertThat(scene.stage().random().longs(5).toArray())
                .isEqualTo(original.longs(5).toArray());
    }

    @Test
    void saveIsRefusedIfBuildNowMakesOtherUnnamedBodies() {
        Run run = played();
        more = stage -> Parts.body(stage.world(), BodyType.STATIC, 9, 9, Parts.ball(1));
        assertThatThrownBy(() -> scene.reload(run))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("it now makes 1 bodies");
    }

    @Test
    void dataWithNoOwnerIsKeptSavedAgainAndHandedOverLater() {
        Run run = played();
        new Note(scene.stage(), "guest", "was here");
        Runs.play(run, 1);

        Run loaded = scene.reload(scene.reload(run));

        assertThat(Runs.notices(loaded)).singleElement().asString().contains("\"guest\"");
        assertThat(new Note(scene.stage(), "guest", "new").text).isEqualTo("was here");
    }

    @Test
    void unregisteredParticipantStaysOutAfterALoad() {
        more = stage -> {
            Note note = new Note(stage, "note", "x");
            stage.button("Forget", () -> stage.saves().unregister(note));
        };
        Run run = played();
        Runs.press(run, "Forget");
        assertThat(scene.reload(run).save().participants()).isEmpty();
    }

    @Test
    void stepsRunInTheChosenOrderAndThenTheListenerHears() {
        more = stage -> {
            stage.saves().onAllRestored(() -> log.add("all"));
            stage.onStart("start", () -> log.add("start"));
            new Note(stage, "note", "x") {
                @Override
                public void restoreState(String data) {
                    log.add("restore");
                }
            };
        };
        Run run = played();
        scene.reload(run, LoadOrder.HOLDERS_FIRST);
        scene.reload(run, LoadOrder.PICKUPS_FIRST);
        assertThat(log).containsExactly("start", "restore", "start", "all", "start", "restore", "all");
    }

    @Test
    void userDataIsSavedWhenItIsAStringAndOtherwiseLeftToTheScene() {
        more = stage -> stage.findBody("wall").orElseThrow().setUserData(List.of("mine"));
        Run run = played();
        scene.entity("crate").body().setUserData("fragile");
        scene.entity("crate").body().getFixtureList().setUserData("lid");
        Runs.play(run, 1);
        scene.reload(run);

        assertThat(scene.entity("wall").body().getUserData()).isEqualTo(List.of("mine"));
        assertThat(scene.entity("crate").body().getUserData()).isEqualTo("fragile");
        assertThat(scene.entity("crate").body().getFixtureList().getUserData()).isEqualTo("lid");
    }

    @Test
    void handEditMovesTheBodyAndLeavesTheSolverOutWithANotice() {
        Run loaded = scene.load(Runs.edited(
                played(),
                json -> json.getAsJsonObject("bodies")
                        .add("crate", JsonText.parse("{\"position\": [-4, 2], \"scale\": 2}"))));

        assertThat(scene.entity("crate").x()).isEqualTo(-4);
        assertThat(scene.entity("crate").body().getMass()).isEqualTo(4);
        assertThat(Runs.notices(loaded)).singleElement().asString().contains("edited");
    }

    @Test
    void smallestHandWrittenSaveLoads() {
        scene.load("""
                {"format": 1, "scene": "test", "sceneVersion": 1, "seed": 1, "tick": 5,
                 "spawned": {"extra": {"prefab": "ball"}}, "removed": ["crate"]}""");
        assertThat(scene.stage().entities()).extracting(Entity::id).containsExactly("wall", "extra");
    }

    @Test
    void watchedLoadShowsTheHalfRestoredCanvas() {
        Run loaded = Run.startWithPictures(scene, Origin.load(played().save(), Ordering.USUAL));
        assertThat(loaded.journal())
                .filteredOn(entry -> !entry.event().isBookkeeping())
                .extracting(entry -> entry.picture().figures().size())
                .containsExactly(2, 3, 3);
    }
}
