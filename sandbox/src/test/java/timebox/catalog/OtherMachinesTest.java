package timebox.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static timebox.catalog.TestFiles.scene;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jbox2d.common.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.timeline.Progress;
import timebox.timeline.TakePlayer;

/** Scenes that were written with other tools, or are run on another machine or beside other scenes. */
class OtherMachinesTest {
    private static final Origin FRESH = Origin.fresh("demo", Map.of(), 1);
    private static final String SERVICES = "META-INF/services/timebox.api.ScenePlugin";

    @TempDir
    Path folder;

    @Test
    void libraryInJBox2dsPackagesComesFromTheJarAndJBox2dFromTimebox() throws Exception {
        Map<String, byte[]> entries = new HashMap<>(TestFiles.compiled(folder, scene("demo", "\"\"", "")));
        for (String name : List.of("org/jbox2d/extras/Rope", "org/jbox2d/common/Settings")) {
            ClassWriter empty = new ClassWriter(0);
            empty.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
            entries.put(name + ".class", empty.toByteArray());
        }
        entries.put(SERVICES, "\ufeffDemo\r\n".getBytes(StandardCharsets.UTF_16LE)); // as PowerShell's > writes it
        ClassLoader loader = Catalog.read(TestFiles.jar(folder.resolve("demo.jar"), entries))
                .get(0)
                .create()
                .getClass()
                .getClassLoader();

        assertThat(loader.loadClass("org.jbox2d.extras.Rope").getClassLoader()).isSameAs(loader);
        assertThat(loader.loadClass(Settings.class.getName())).isSameAs(Settings.class);
    }

    @Test
    void changeToJBox2dsSettingsIsRefusedByNameAndReachesNoOtherScene() throws IOException {
        SceneEntry scene = building(
                "org.jbox2d.common.Settings.FAST_ABS = true; org.jbox2d.common.Settings.maxRotationSquared = 1;");
        assertThatThrownBy(() -> Run.start(scene::create, FRESH))
                .hasMessageContainingAll("Settings.maxRotationSquared", "Demo.java:4");
        assertThatThrownBy(
                        () -> read(scene("demo", "\"\"", "static { org.jbox2d.common.Settings.FAST_ATAN2 = false; }")))
                .hasMessageContaining("Settings.FAST_ATAN2");
        assertThat(Settings.FAST_ATAN2).isTrue();
        assertThat(Settings.maxRotationSquared).isGreaterThan(2);
    }

    @Test
    void replayThatDiffersNamesTheCallsToMath() throws IOException {
        // The static counter stands for a processor on which the last bit is another.
        SceneEntry scene = building("""
                class Wave { static int runs; double at(double x) { return Math.tanh(x) + Math.sqrt(x); } }
                java.util.function.DoubleUnaryOperator sine = Math::sin;
                stage.circle("ball", 1).at((float) new Wave().at(++Wave.runs), 0).add();""");
        TakePlayer player = TakePlayer.start(scene::create, FRESH);
        player.record();
        player.step(List.of());
        player.step(List.of());
        player.stop();

        assertThatThrownBy(() -> player.resume(1, Progress.NONE))
                .hasMessageContainingAll("calls Math.sin and Math.tanh,", "StrictMath")
                .hasMessageNotContaining("clock");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"String a = “b”;|left double quotation mark", "int\u00a0a;|no-break space", "int a = –1;|en dash"})
    void characterFromASlideIsNamedWithItsLine(String member, String name) {
        assertThatThrownBy(() -> read(scene("demo", "\"“é”\" /* – */", member)))
                .hasMessageContainingAll("Demo.java, line 5", name);
    }

    @Test
    void oneWindowsByteAmongUtf8GivesANotice() throws IOException {
        byte[] bytes = scene("demo", "\"Café Zoë\"", "// ?").getBytes(StandardCharsets.UTF_8);
        bytes[new String(bytes, StandardCharsets.ISO_8859_1).indexOf('?')] = (byte) 0x92;
        assertThat(Catalog.read(Files.write(folder.resolve("Demo.java"), bytes))
                        .get(0)
                        .notices())
                .singleElement()
                .asString()
                .contains("Demo.java", "UTF-8");
    }

    private SceneEntry building(String statements) throws IOException {
        return read(scene("demo", "\"\"", "").replace("stage) {}", "stage) {" + statements + "}"));
    }

    private SceneEntry read(String source) throws IOException {
        return Catalog.read(Files.writeString(folder.resolve("Demo.java"), source))
                .get(0);
    }
}
