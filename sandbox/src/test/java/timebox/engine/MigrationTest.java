package timebox.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import timebox.api.Entity;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.io.BadInputException;
import timebox.save.SaveDocument;
import timebox.save.SaveWriter;
import timebox.testing.Parts;
import timebox.testing.Runs;
import timebox.testing.TestScene;

class MigrationTest {
    private static TestScene scene(String crate, String prefab, String saveId, String state) {
        return new TestScene(stage -> {
            Entity floor = stage.box("floor", 20, 1).at(0, -1).fixed().add();
            Entity box = stage.box(crate, 1, 1).add();
            stage.circle(prefab, 0.3f).prefab();
            StateMachine machine = stage.machine("Cook");
            machine.setSaveId(saveId);
            machine.addState("Idle", new State() {});
            machine.addState(state, new State() {
                private String data = "12";

                @Override
                public String serializeState() {
                    return data;
                }

                @Override
                public void onRestoreState(String saved) {
                    data = saved;
                }
            });
            stage.button("Go", () -> {
                machine.next();
                box.body().getFixtureList().setFriction(0.9f);
                stage.world().createJoint(Parts.hinge(floor.body(), box.body()));
                stage.items().spawnPickup(prefab, 3, 3);
            });
        });
    }

    private static Run oldRun() {
        Run run = scene("crate", "egg", "cook", "Boil").start();
        Runs.press(run, "Go");
        Runs.play(run, 10);
        return run;
    }

    @Test
    void olderSaveIsMigratedWithANoticeAndItsFileIsUnchanged(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("old.json");
        SaveWriter.write(oldRun().save(), file);
        String before = Files.readString(file);
        TestScene newer = scene("chest", "ball", "chef", "Simmer").atVersion(2, save -> {
            assertThat(save.version()).isEqualTo(1);
            save.renameEntity("crate", "chest");
            save.renamePrefab("egg", "ball");
            save.renameParticipant("cook", "chef");
            save.renameState("chef", "Fry", "Sear");
            save.renameState("chef", "Boil", "Simmer");
            save.changeStateData("chef", "Simmer", data -> data + " minutes");
        });

        Run loaded = Run.start(newer, Origin.load(SaveDocument.read(file).save(), Ordering.USUAL));

        assertThat(Runs.notices(loaded))
                .first()
                .asString()
                .contains(
                        "version 1",
                        "migrated to version 2",
                        "the entity crate became chest",
                        "the prefab egg became ball",
                        "the save id cook became chef",
                        "Boil became Simmer in chef",
                        "the data of Simmer, 12, became 12 minutes")
                .doesNotContain("Fry");
        assertThat(loaded.save().sceneVersion()).isEqualTo(2);
        assertThat(loaded.save().participants())
                .containsEntry("chef", "{\"state\":\"Simmer\",\"data\":\"12 minutes\"}")
                .doesNotContainKey("cook");
        assertThat(newer.entity("chest").body().getFixtureList().getFriction()).isEqualTo(0.9f);
        assertThat(newer.entity("chest").body().getJointList().other)
                .isSameAs(newer.entity("floor").body());
        assertThat(newer.entity("egg#1").prefab()).isEqualTo("ball");
        assertThat(file).hasContent(before);
    }

    @Test
    void removedEntityTakesItsJointsAndPickupDataAlong() {
        TestScene newer = scene("chest", "ball", "cook", "Boil").atVersion(2, save -> {
            save.removeEntity("crate");
            save.removeEntity("egg#1");
        });
        Run loaded = newer.reload(oldRun());

        assertThat(newer.stage().entities()).extracting(Entity::id).containsExactly("floor", "chest");
        assertThat(newer.stage().world().getJointCount()).isZero();
        assertThat(loaded.save().participants()).containsOnlyKeys("cook");
    }

    @Test
    void migrationThatThrowsIsARefusal() {
        TestScene newer = scene("crate", "egg", "cook", "Boil")
                .atVersion(2, save -> save.setData("cook", save.data("gone").orElseThrow()));
        assertThatThrownBy(() -> newer.reload(oldRun()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("migration failed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"format", "sceneVersion"})
    void saveFromTheFutureIsRefusedSayingSo(String key) {
        String text = Runs.edited(oldRun(), json -> json.addProperty(key, 3));
        assertThatThrownBy(() -> scene("crate", "egg", "cook", "Boil").load(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(key + " is 3, which is newer");
    }
}
