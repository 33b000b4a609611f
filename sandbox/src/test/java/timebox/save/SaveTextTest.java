package timebox.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.io.BadInputException;
import timebox.json.JsonPrinter;
import timebox.json.JsonText;
import timebox.testing.Note;
import timebox.testing.Runs;
import timebox.testing.TestScene;
import timebox.testing.Workshop;

/** A save as people and editors really write it loads as the clean one does, or is refused with its cause. */
class SaveTextTest {
    private static final String CLEAN = workshopSave();

    @TempDir
    private Path folder;

    private static String workshopSave() {
        Run run = Run.start(Workshop::new, Workshop.ORIGIN);
        Runs.press(run, "Refit");
        Runs.play(run, 90);
        return Runs.text(run);
    }

    /** Returns the text of the run that these bytes load into. */
    private String loaded(byte[] bytes) throws IOException {
        SaveDocument document = SaveDocument.read(Files.write(folder.resolve("slot.json"), bytes));
        return Runs.text(
                document.loading(() -> Run.start(Workshop::new, Origin.load(document.save(), Ordering.USUAL))));
    }

    private String loaded(String text) throws IOException {
        return loaded(text.getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void anyUnicodeFormLoadsWithOrWithoutAByteOrderMark(String charset) throws IOException {
        assertThat(loaded(CLEAN.getBytes(charset))).isEqualTo(CLEAN);
        assertThat(loaded(("\ufeff" + CLEAN).getBytes(charset))).isEqualTo(CLEAN);
    }

    static Stream<String> respelt() {
        return Stream.of(
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace("  ", "\t"),
                JsonPrinter.sorted(JsonText.parse(CLEAN)),
                CLEAN.replaceAll("(?m): (\\d+)(,?)$", ": $1.0$2"),
                CLEAN.replaceAll("(\\d)\\.0\\b", "$1"),
                CLEAN.replaceAll("(?m): (\\d+)(,?)$", ": $10e-1$2").replace(": 00e", ": 0e"),
                CLEAN.replace("\"seed\": \"1\"", "\"seed\": 1"),
                "// Mine\n" + CLEAN.replace("\"tick\"", "/* when */ \"tick\""),
                CLEAN.replaceAll("\n( *[}\\]])", ",\n$1"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("respelt")
    void otherLayoutKeyOrderOrSpellingLoadsAsTheCleanFile(String text) throws IOException {
        assertThat(text).isNotEqualTo(CLEAN);
        assertThat(loaded(text)).isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "workshop"     | “workshop”            | line 3, column     | curly quote
            "tick": 91     | "tick": 9,1           | line 6, column     | decimal comma
            [0.5, -10.0]   | [0,5, -10.0]          | world.gravity      | decimal comma
            "tick": 91,    | "tick": 91            | line 7, column     | a comma is missing
            "tick": 91,    | "tick": 91, "tick": 9,| line 6, column     | "tick" is given twice
            "spin"         | "spinn"               | bodies.paddle.spinn| Did you mean "spin"?
            "DISTANCE"     | "DISTANSE"            | joints.joint#1.type| Did you mean "DISTANCE"?
            "scale": 1.0   | "scale": 1e39         | bodies.paddle.scale| too large for a float
            "scale": 1.0   | "scale": NaN          | column             | no NaN or Infinity
            "format"       | ```"format"           | line 2, column     | Markdown code block
            "scale": 1.0   | "scale": "big"        | bodies.paddle.scale| must be a number
            "tick": 91     | "tick": 91.5          | line 6: tick       | a whole number
            "tick": 91     | "tick": 1e999999999   | line 6: tick       | a whole number
            "pause": 30    | "paws": 30            | options.paws       | which has pause
            "held"         | "hold"                | shelf.hold         | Did you mean "held"?
            """)
    void mistakeIsRefusedWithItsPlaceAndCause(String right, String wrong, String place, String cause) {
        assertThat(CLEAN).contains(right);
        assertThatThrownBy(() -> loaded(CLEAN.replace(right, wrong)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("slot.json, line", place, cause, "Nothing was loaded.");
    }

    @Test
    void cutOffEmptyOrOverlongTextIsRefusedWithLineAndColumn() {
        assertThatThrownBy(() -> loaded(CLEAN.substring(0, 100))).hasMessageContainingAll("line 7, column", "cut off");
        assertThatThrownBy(() -> loaded("")).hasMessageContainingAll("line 1, column 1", "empty");
        assertThatThrownBy(() -> loaded(CLEAN + "done")).hasMessageContainingAll("column", "after the end");
    }

    @Test
    void windowsTextIsRefusedAndNotMisread() {
        assertThatThrownBy(() -> loaded(CLEAN.replace("nut#", "nüt#").getBytes("windows-1252")))
                .hasMessageContainingAll("column", "save it as UTF-8");
    }

    @Test
    void awkwardNumbersAndNamesComeBackAndReadPlainly() {
        String name = "<é😀>";
        TestScene scene = new TestScene(
                stage -> stage.circle(name, 1).at(-0f, Float.MIN_VALUE).add());
        String text = Runs.text(Run.start(scene, Origin.fresh("test", Map.of(), Long.MIN_VALUE + 1)));
        assertThat(text).contains(name, "[-0.0, 1.4E-45]", "\"-9223372036854775807\"");
        assertThat(Runs.text(scene.load(text))).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "plain",
                "[1]",
                "{broken",
                "{ \"b\": 1.50,\n \"a\": null }",
                "{\"a\":1,\"a\":2}",
                " {} ",
                "{\"n\":1e400}",
                "\u0000\ud800\"\\"
            })
    void participantGetsBackTheVeryTextThatItGave(String data) throws IOException {
        List<String> restored = new ArrayList<>();
        TestScene scene = new TestScene(stage -> {
            new Note(stage, "note", data) {
                @Override
                public void restoreState(String text) {
                    restored.add(text);
                }
            };
            StateMachine machine = stage.machine("Machine");
            machine.setSaveId("machine");
            machine.addState("Only", new State() {
                @Override
                public String serializeState() {
                    return data;
                }

                @Override
                public void onRestoreState(String text) {
                    restored.add(text);
                }
            });
        });
        SaveWriter.write(scene.start().save(), folder.resolve("slot.json"));
        scene.load(Files.readString(folder.resolve("slot.json")));
        assertThat(restored).containsExactly(data, data);
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
    void localeChangesNeitherTheFileNorTheResult(String tag) throws IOException {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertThat(workshopSave()).isEqualTo(CLEAN);
            assertThat(loaded(CLEAN)).isEqualTo(CLEAN);
        } finally {
            Locale.setDefault(usual);
        }
    }
}
