package timebox.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import timebox.api.Pitfall;
import timebox.catalog.Catalog;
import timebox.catalog.SceneEntry;
import timebox.cli.Cli;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.engine.SceneInfo;
import timebox.frame.Picture;

/** A student can copy any one bundled scene's file into an empty folder, and gets the same scene. */
class CopiedScenesTest {
    private static final Catalog CATALOG = Catalog.open(List.of());

    @TempDir
    Path folder;

    static List<SceneEntry> scenes() {
        return CATALOG.scenes();
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void plainAndRenamedCopiesAreTheSameScene(SceneEntry bundled) throws IOException {
        String name = bundled.create().getClass().getSimpleName();
        String renamed = sourceOf(bundled)
                .replaceFirst("package .*;", "")
                .replace("class " + name + " ", "class Mine ")
                .replace("return \"" + bundled.id() + "\";", "return \"mine\";")
                .replaceAll("\r?\n", "\r\n");
        Path plain = alone(name + ".java", sourceOf(bundled));
        Path mine = alone(name + " (1).java", renamed);

        assertLooksTheSame(plain, bundled, bundled.id());
        assertLooksTheSame(mine, bundled, "mine");
        assertThat(SceneInfo.of(bundled.create()).demos()).isNotEmpty().allSatisfy(demo -> {
            JsonObject expected = result(bundled.id(), "--demo", demo.name());
            assertThat(result(plain, "--demo", demo.name())).isEqualTo(expected);
            expected.addProperty("scene", "mine");
            assertThat(result(mine, "--demo", demo.name())).isEqualTo(expected);
        });
    }

    @Test
    void copiedPitfallShowsItsOwnSourceAsItWasCompiled() throws IOException {
        String edited = sourceOf(CATALOG.require("pitfall-reward-twice")).replace("to set things up", "déjà vu }");
        Path file = Files.writeString(folder.resolve("homework.java"), edited, StandardCharsets.UTF_16);
        SceneEntry copy = Catalog.read(file).get(0);
        Files.delete(file);

        Pitfall pitfall = copy.create().pitfall().orElseThrow();

        assertThat(pitfall.brokenSource()).endsWith("onEnterState(); // \"déjà vu }\"\n    }\n}\n");
    }

    /** The expected hash is the one that the released jar gives. */
    @Test
    void sceneThatImportsTheReleasedPartsRunsAsItDid() {
        JsonObject result = result("src/test/resources/Errand.java", "--demo", "errand");

        assertThat(result.get("hash").getAsString()).isEqualTo("360c2b517160aba1");
    }

    private static void assertLooksTheSame(Path file, SceneEntry bundled, String id) {
        SceneEntry copy = Catalog.read(file).get(0);
        Picture picture = firstPicture(copy);
        Picture expected = firstPicture(bundled);

        assertThat(copy.id()).isEqualTo(id);
        assertThat(picture.sprites()).isEqualTo(expected.sprites());
        assertThat(picture.figures()).isEqualTo(expected.figures());
        assertThat(copy.create().pitfall()).isEqualTo(bundled.create().pitfall());
    }

    private static Picture firstPicture(SceneEntry scene) {
        return Run.start(scene::create, Origin.fresh(scene.id(), Map.of(), 1))
                .frame()
                .picture();
    }

    private static JsonObject result(Object source, String option, String value) {
        Cli outcome = Cli.run("run", source, option, value, "--json");
        assertThat(outcome.exit()).as(outcome.err()).isZero();
        return JsonParser.parseString(outcome.out()).getAsJsonObject();
    }

    /** Reads the source that goes into the jar beside the scene's class. */
    private static String sourceOf(SceneEntry scene) throws IOException {
        Class<?> type = scene.create().getClass();
        try (InputStream in = type.getResourceAsStream(type.getSimpleName() + ".java")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private Path alone(String fileName, String source) throws IOException {
        return Files.writeString(Files.createTempDirectory(folder, "empty").resolve(fileName), source);
    }
}
