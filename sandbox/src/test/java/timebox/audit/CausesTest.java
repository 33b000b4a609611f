package timebox.audit;

import static org.assertj.core.api.Assertions.assertThat;

import homework.Causes;
import homework.Homework;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import timebox.api.ScenePlugin;
import timebox.audit.report.Finding;
import timebox.audit.report.Report;
import timebox.catalog.SceneEntry;
import timebox.engine.Origin;
import timebox.timeline.Progress;

class CausesTest {
    static Stream<Class<?>> scenes() {
        return Arrays.stream(Causes.class.getDeclaredClasses())
                .filter(Homework.class::isAssignableFrom)
                .sorted(Comparator.comparing(Class::getName));
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void faultGetsItsOwnCauseLineAndAdvice(Class<? extends ScenePlugin> scene) throws IOException {
        Causes.Is expected = scene.getAnnotation(Causes.Is.class);
        SceneEntry entry = SceneEntry.of(scene);

        Report report = new Audit(entry)
                .run(new Audit.Request(Origin.fresh(entry.id(), Map.of(), 1), 100L, List.of()), Progress.NONE);

        assertThat(report.findings()).as(String.join("\n", report.lines())).hasSize(1);
        Finding finding = report.findings().get(0);
        assertThat(finding.cause() + " " + finding.field())
                .as(finding.message())
                .startsWith(expected.cause() + " ")
                .endsWith("." + expected.field());
        assertThat(finding.message()).contains(expected.saying());
        assertThat(finding.line()).as(finding.message()).isEqualTo(markedLine(scene));
        assertThat(finding.message().contains("rounding"))
                .isEqualTo(expected.cause().equals("rounded"));
    }

    private static Integer markedLine(Class<?> scene) throws IOException {
        List<String> source = Files.readAllLines(Path.of("src/test/java/homework/Causes.java"));
        int line = source.indexOf("    public static class " + scene.getSimpleName() + " extends Homework {");
        for (; !source.get(line).equals("    }"); line++) {
            if (source.get(line).endsWith("// here")) {
                return line + 1;
            }
        }
        return null;
    }
}
