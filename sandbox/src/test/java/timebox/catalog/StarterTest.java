package timebox.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import timebox.io.BadInputException;

class StarterTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"CastleGate, castle-gate", "Tower.java, tower", "MyScene, my-scene", "week_2, week-2", "Lift, lift"})
    void starterCompilesUnderItsOwnName(String name, String id) {
        assertThat(Catalog.open(List.of())
                        .add(Starter.write(folder.resolve("new folder"), name))
                        .id())
                .isEqualTo(id);
    }

    @ParameterizedTest
    @CsvSource({
        "my scene, MyScene",
        "castle-gate, CastleGate",
        "../x, X",
        "2nd, MyScene",
        "'', MyScene",
        "class, MyClass",
        "record, MyRecord",
        "CON, MyCON",
        "Stage, StageScene",
        "String, StringScene"
    })
    void badNameIsRefusedWithABetterOne(String name, String better) {
        assertThatThrownBy(() -> Starter.write(folder, name))
                .isInstanceOf(BadInputException.class)
                .hasMessageEndingWith("Try " + better + ".");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void existingFileIsNotOverwritten() throws IOException {
        Path file = Files.writeString(folder.resolve("Tower.java"), "a week of work");
        assertThatThrownBy(() -> Starter.write(folder, "Tower")).hasMessageContaining("exists already");
        assertThat(file).hasContent("a week of work");
    }
}
