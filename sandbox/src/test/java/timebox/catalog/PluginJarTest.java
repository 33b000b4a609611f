package timebox.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static timebox.catalog.TestFiles.scene;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import timebox.api.ScenePlugin;
import timebox.io.BadInputException;

class PluginJarTest {
    @TempDir
    Path folder;

    @BeforeEach
    void addAGoodJar() throws IOException {
        jar("good.jar", classes("good", "\"Good\"", ""));
    }

    @Test
    void damagedJarIsListedAndTheOthersLoad() throws IOException {
        byte[] whole = Files.readAllBytes(folder.resolve("good.jar"));
        Files.write(folder.resolve("bad.jar"), Arrays.copyOf(whole, whole.length / 2));
        assertThat(onlyReason()).contains("bad.jar is damaged");
    }

    @Test
    void damagedClassIsListed() throws IOException {
        Map<String, byte[]> entries = classes("bad", "\"\"", "");
        entries.put("Demo.class", new byte[] {1, 2, 3});
        jar("bad.jar", entries);
        assertThat(onlyReason()).contains("Demo in bad.jar has a damaged class file");
    }

    @Test
    void missingClassIsNamed() throws IOException {
        Map<String, byte[]> entries = classes("bad", "\"\"", "Object part = new Part(); static class Part {}");
        entries.remove("Demo$Part.class");
        jar("bad.jar", entries);
        assertThat(onlyReason()).contains("the class Demo$Part is missing");
    }

    @Test
    void jarForANewerJavaNamesBothVersions() throws IOException {
        Map<String, byte[]> entries = classes("bad", "\"\"", "");
        entries.get("Demo.class")[7] = 44 + 60;
        jar("bad.jar", entries);
        assertThat(onlyReason())
                .contains("needs Java 60", "this is Java " + Runtime.version().feature());
    }

    @Test
    void sceneThatThrowsWhenMadeGivesItsOwnLine() throws IOException {
        jar("bad.jar", classes("bad", "\"\"", "static int size = Integer.parseInt(\"many\");"));
        assertThat(onlyReason()).contains("Demo.java, line 5", "NumberFormatException");
    }

    @Test
    void sceneThatRecursesInItsTitleIsListed() throws IOException {
        jar("bad.jar", classes("bad", "title()", ""));
        assertThat(onlyReason()).contains("Demo.java, line 3", "StackOverflowError");
    }

    @Test
    void sceneThatLoopsWhenMadeIsAbandoned() throws IOException {
        Files.delete(folder.resolve("good.jar"));
        jar("bad.jar", classes("bad", "\"\"", "Demo() throws Exception { while (true) { Thread.sleep(100); } }"));
        assertThat(Catalog.open(List.of(folder), Duration.ofMillis(300)).broken())
                .singleElement()
                .satisfies(broken -> assertThat(broken.reason()).contains("Demo in bad.jar is stuck"));
    }

    @Test
    void jarWithNoServicesFileIsToldWhatToAdd() throws IOException {
        Map<String, byte[]> entries = classes("bad", "\"\"", "");
        entries.remove(TestFiles.SERVICES);
        jar("bad.jar", entries);
        assertThat(onlyReason()).contains(TestFiles.SERVICES);
    }

    @Test
    void servicesFileMayBeInWhatPowerShellWrites() throws IOException {
        Map<String, byte[]> entries = classes("other", "\"\"", "");
        entries.put(TestFiles.SERVICES, "\ufeffDemo\r\n".getBytes(StandardCharsets.UTF_16LE));
        jar("shell.jar", entries);
        assertThat(open().find("other")).isPresent();
    }

    @Test
    void multiReleaseJarGivesTheClassesForThisJava() throws IOException {
        Map<String, byte[]> entries = classes("plain", "\"\"", "");
        entries.put(
                "META-INF/versions/11/Demo.class", classes("for-11", "\"\"", "").get("Demo.class"));
        entries.put(
                "META-INF/versions/999/Demo.class",
                classes("for-999", "\"\"", "").get("Demo.class"));
        jar("a.jar", entries);
        entries.put("META-INF/MANIFEST.MF", "Multi-Release: true\r\n".getBytes(StandardCharsets.UTF_8));
        jar("b.jar", entries);
        assertThat(open().require("plain").file().orElseThrow()).hasFileName("a.jar");
        assertThat(open().require("for-11").file().orElseThrow()).hasFileName("b.jar");
    }

    @Test
    void wrongLineInAServicesFileSparesTheOtherLines() throws IOException {
        Map<String, byte[]> entries = classes("other", "\"\"", "");
        entries.put(TestFiles.SERVICES, "java.lang.String\nDemo".getBytes(StandardCharsets.UTF_8));
        jar("bad.jar", entries);
        assertThat(onlyReason()).contains("java.lang.String in bad.jar is not a scene");
        assertThat(open().find("other")).isPresent();
    }

    @Test
    void twoJarsWithOneClassNameEachGetTheirOwn() throws IOException {
        jar("second.jar", classes("second", "\"Second\"", ""));
        Catalog catalog = open();
        assertThat(catalog.require("good").create().title()).isEqualTo("Good");
        assertThat(catalog.require("second").create().title()).isEqualTo("Second");
    }

    @Test
    void copyOfTheApiInAJarIsNotUsed() throws IOException {
        Map<String, byte[]> entries = classes("fat", "\"\"", "");
        entries.put(
                "timebox/api/ScenePlugin.class",
                new ClassPathCode(ScenePlugin.class).classFile(ScenePlugin.class.getName()));
        assertThat(open().add(jar("fat.jar", entries)).create().id()).isEqualTo("fat");
    }

    @Test
    void twoScenesWithOneIdAreBothNamedUntilTheUserChooses() throws IOException {
        Path twin = jar("twin.jar", classes("good", "\"Twin\"", ""));
        Catalog catalog = open();
        assertThat(catalog.broken())
                .singleElement()
                .satisfies(broken -> assertThat(broken.reason()).contains("twin.jar", "good.jar", "\"good\""));
        assertThat(catalog.require("good").title()).isEqualTo("Good");

        catalog.add(twin);
        catalog.reload();
        assertThat(catalog.require("good").title()).isEqualTo("Twin");
    }

    @Test
    void replacedJarIsTakenByAReloadAndTheOldSceneStillWorks() throws IOException {
        Catalog catalog = open();
        SceneEntry old = catalog.require("good");
        jar("good.jar", classes("good", "\"Better\"", ""));
        catalog.reload();
        assertThat(catalog.require("good").title()).isEqualTo("Better");
        assertThat(old.createIsolated().title()).isEqualTo("Good");

        Files.delete(folder.resolve("good.jar"));
        catalog.reload();
        assertThat(catalog.find("good")).isEmpty();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void noFileStaysOpen() throws IOException {
        ScenePlugin scene = open().require("good").create();
        try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
            assertThat(descriptors.map(descriptor -> descriptor.toFile()).toList())
                    .noneSatisfy(descriptor ->
                            assertThat(descriptor.getCanonicalPath()).endsWith("good.jar"));
        }
        assertThat(scene.id()).isEqualTo("good");
    }

    @Test
    void resourcesOfAJarAreReadable() throws IOException {
        Map<String, byte[]> entries = classes("art", "\"\"", "");
        entries.put("my art.svg", new byte[] {7});
        assertThat(open().add(jar("art.jar", entries))
                        .createIsolated()
                        .getClass()
                        .getResourceAsStream("my art.svg"))
                .hasBinaryContent(new byte[] {7});
    }

    @Test
    void hundredsOfReloadsLeakNoClassLoader() throws IOException {
        jar("good.jar", classes("good", "timebox.api.Json.write(new Saved(1))", "record Saved(int n) {}"));
        Catalog catalog = open();
        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            loaders.add(new WeakReference<>(
                    catalog.require("good").create().getClass().getClassLoader()));
            loaders.add(new WeakReference<>(
                    catalog.require("good").createIsolated().getClass().getClassLoader()));
            catalog.reload();
        }
        for (int i = 0; i < 5 && loaders.stream().anyMatch(loader -> loader.get() != null); i++) {
            System.gc();
        }
        assertThat(loaders).filteredOn(loader -> loader.get() != null).isEmpty();
        assertThat(catalog.find("good")).isPresent();
    }

    @Test
    void unknownIdGetsTheNearest() {
        assertThatThrownBy(() -> open().require("goood"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Did you mean \"good\"?");
    }

    @Test
    void missingFolderIsRefused() {
        assertThatThrownBy(() -> Catalog.open(List.of(folder.resolve("nowhere"))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("nowhere");
    }

    private String onlyReason() {
        Catalog catalog = open();
        assertThat(catalog.find("good")).isPresent();
        assertThat(catalog.broken()).extracting(BrokenScene::source).containsExactly("bad.jar");
        return catalog.broken().get(0).reason();
    }

    private Catalog open() {
        return Catalog.open(List.of(folder));
    }

    private Map<String, byte[]> classes(String id, String title, String members) throws IOException {
        return TestFiles.compiled(folder, scene(id, title, members));
    }

    private Path jar(String name, Map<String, byte[]> entries) throws IOException {
        return TestFiles.jar(folder.resolve(name), entries);
    }
}
