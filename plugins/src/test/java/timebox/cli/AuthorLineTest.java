package timebox.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import timebox.author.AuthorCode;
import timebox.catalog.Catalog;

class AuthorLineTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"course", "timebox.engine.mine", "com.google.student"})
    void failureInsideALibraryNamesTheAuthorsLineWhateverTheirPackageIsCalled(String packageName) throws IOException {
        Path file = Files.writeString(folder.resolve("Mine.java"), """
                package %s;
                import timebox.api.*;
                public class Mine implements ScenePlugin {
                    public String id() { return "mine"; }
                    public String title() { return "Mine"; }
                    public void build(Stage stage) { Json.read(null, int.class); }
                }
                """.formatted(packageName));

        Cli outcome = Cli.run("run", file);

        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).contains("(Mine.java:6)");
    }

    @Test
    void bundledScenesAreAnAuthorsCodeLikeAnyOther() {
        assertThat(Catalog.open(List.of()).scenes())
                .isNotEmpty()
                .allMatch(scene -> AuthorCode.owns(scene.create().getClass()));
    }
}
