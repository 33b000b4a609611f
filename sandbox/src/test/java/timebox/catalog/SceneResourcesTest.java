package timebox.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import timebox.api.internal.SpriteFile;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.frame.Sprite;

/** What a scene reads through the API: its sprites, and the source of its own classes. */
class SceneResourcesTest {
    private static final String WIDE = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 80 40'/>";
    private static final String SOURCE_AS_TITLE = "timebox.api.Pitfall.sourceOf(Walk.class)";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", "package course.week1;"})
    void fileBesideTheSceneComesBeforeTheBuiltInSprite(String packageLine) throws IOException {
        Files.writeString(folder.resolve("fox.svg"), WIDE);
        TestFiles.write(folder.resolve("art/my hero.svg"), WIDE);

        Map<String, Sprite> sprites = spritesOf(scene(packageLine
                + source("stage.spriteBox(\"a\", \"fox\").add(); stage.loadSprites(\"art/my hero\", \"apple\");")));

        assertThat(sprites.get("fox")).isEqualTo(new Sprite(2, 1, WIDE));
        assertThat(sprites.get("art/my hero")).isEqualTo(new Sprite(2, 1, WIDE));
        assertThat(sprites.get("apple").width()).isEqualTo(0.9f);
    }

    @Test
    void sceneInAJarFindsTheSpriteInItsJar() throws IOException {
        Map<String, byte[]> entries =
                TestFiles.compiled(folder, source("java.util.List.of(\"hero\").forEach(stage::loadSprites);"));
        entries.put("hero.svg", WIDE.getBytes(StandardCharsets.UTF_8));

        assertThat(spritesOf(TestFiles.jar(folder.resolve("a.jar"), entries)))
                .containsEntry("hero", new Sprite(2, 1, WIDE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void svgAsADrawingProgramWritesItGivesItsSize(String encoding) throws IOException {
        Files.writeString(folder.resolve("hero.svg"), """
                \ufeff<?xml version="1.0" encoding="%s"?>\r
                <!-- <svg viewBox="0 0 1 1"> -->
                <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">
                <svg width="5cm"
                     viewBox = " -10.5,-2, 1e2 50.0 "><symbol viewBox="0 0 2 2"/></svg>
                """.formatted(encoding), Charset.forName(encoding));

        Sprite hero = spritesOf(scene(source("stage.loadSprites(\"hero\");"))).get("hero");

        assertThat(List.of(hero.width(), hero.height())).containsExactly(2.5f, 1.25f);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            aple     | <svg/>                   | no built-in sprite "aple". Did you mean "apple"?
            hero.svg | <svg/>                   | without ".svg"
            hero     | <svg width='9'/>         | hero.svg: its <svg> tag needs a viewBox
            hero     | <svg viewBox='0 0 0 9'/> | hero.svg: its <svg> tag needs a viewBox
            hero     | <svg                     | hero.svg: it is not well-formed SVG
            hero     | ''                       | hero.svg: it is not well-formed SVG
            """)
    void badSpriteIsRefusedWithTheScenesLine(String name, String svg, String message) throws IOException {
        Files.writeString(folder.resolve("hero.svg"), svg);
        Path scene = scene(source("stage.loadSprites(\"" + name + "\");"));

        assertThatThrownBy(() -> spritesOf(scene)).hasMessageContainingAll(message, "Demo.java:4");
    }

    @Test
    void spriteOverTheLimitIsRefused() throws IOException {
        Files.writeString(folder.resolve("hero.svg"), WIDE + " ".repeat(1 << 20));
        Path scene = scene(source("stage.loadSprites(\"hero\");"));

        assertThatThrownBy(() -> spritesOf(scene)).hasMessageContainingAll("hero.svg", "1 MiB");
    }

    @Test
    void everyBuiltInSpriteIsListedInTheManualWithItsSize() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/timebox/scenes/sprites"))) {
            assertThat(files.map(file -> file.getFileName().toString().replace(".svg", "")))
                    .containsExactlyInAnyOrderElementsOf(SpriteFile.BUILT_IN);
        }
        assertThat(Files.readString(Path.of("docs/writing-scenes.md")))
                .contains(SpriteFile.BUILT_IN.stream()
                        .map(name -> "`" + name + "` " + SpriteFile.load(name).width() + " × "
                                + SpriteFile.load(name).height())
                        .map(entry -> entry.replaceAll("\\.0\\b", ""))
                        .toList());
    }

    @Test
    void sourceOfAClassEndsAtItsOwnBrace() throws IOException {
        String members = """
                class Other { class Walk {} } // class Walk {
                \tclass Walk
                \t{
                \t\tString text = "}" + '}' + Other.class; /* } */
                \t\trecord Saved(int record) {}
                \t} class After {}""";

        assertThat(titleOf(scene(TestFiles.scene("demo", SOURCE_AS_TITLE, members))))
                .isEqualTo("""
                        class Walk
                        {
                        \tString text = "}" + '}' + Other.class; /* } */
                        \trecord Saved(int record) {}
                        }
                        """);
    }

    @Test
    void sceneInAJarShowsItsSourceOrSaysWhereToPutIt() throws IOException {
        String source = TestFiles.scene("demo", SOURCE_AS_TITLE, "class Walk {}");
        Map<String, byte[]> entries = TestFiles.compiled(folder, source);
        assertThat(titleOf(TestFiles.jar(folder.resolve("a.jar"), entries))).contains("Walk was not found");

        entries.put("Demo.java", source.getBytes(StandardCharsets.UTF_8));
        assertThat(titleOf(TestFiles.jar(folder.resolve("b.jar"), entries))).isEqualTo("class Walk {}\n");
    }

    private static String source(String build) {
        return TestFiles.scene("demo", "\"Demo\"", "").replace("stage) {}", "stage) {" + build + "}");
    }

    private Path scene(String source) throws IOException {
        return TestFiles.write(folder.resolve("Demo.java"), source);
    }

    private static String titleOf(Path file) {
        return Catalog.read(file).get(0).title();
    }

    private static Map<String, Sprite> spritesOf(Path file) {
        return Run.start(Catalog.read(file).get(0)::create, Origin.fresh("demo", Map.of(), 1))
                .frame()
                .picture()
                .sprites();
    }
}
