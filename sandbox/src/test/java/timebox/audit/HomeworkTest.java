package timebox.audit;

import static org.assertj.core.api.Assertions.assertThat;

import homework.ForgottenFields;
import homework.Homework;
import homework.OtherFaults;
import homework.RightScenes;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import timebox.api.ScenePlugin;
import timebox.audit.report.Report;
import timebox.catalog.SceneEntry;
import timebox.engine.Origin;
import timebox.timeline.Progress;

/** A false alarm is as bad as a miss, so each wrong scene must get just the findings that it names, and each right one none. */
class HomeworkTest {
    static Stream<Class<?>> wrongScenes() {
        return Stream.concat(scenesIn(ForgottenFields.class), scenesIn(OtherFaults.class));
    }

    static Stream<Class<?>> rightScenes() {
        return scenesIn(RightScenes.class);
    }

    @ParameterizedTest
    @MethodSource("wrongScenes")
    void wrongSceneGetsItsOwnCauseAndNoOther(Class<? extends ScenePlugin> scene) {
        Homework.Finds expected = scene.getAnnotation(Homework.Finds.class);
        Report report = audit(scene);
        String text = String.join("\n", report.lines());

        assertThat(report.findings())
                .as(text)
                .map(finding -> finding.kind()
                        + (finding.field() == null ? "" : " " + finding.field().replaceFirst(":\\d+$", "")))
                .containsExactlyInAnyOrder(expected.value());
        assertThat(text).contains(expected.saying());
    }

    @ParameterizedTest
    @MethodSource("rightScenes")
    void rightScenePasses(Class<? extends ScenePlugin> scene) {
        Report report = audit(scene);

        assertThat(report.findings()).as(String.join("\n", report.lines())).isEmpty();
        assertThat(report.loads()).isGreaterThan(10);
    }

    private static Report audit(Class<? extends ScenePlugin> scene) {
        SceneEntry entry = SceneEntry.of(scene);
        return new Audit(entry)
                .run(new Audit.Request(Origin.fresh(entry.id(), Map.of(), 1), null, List.of()), Progress.NONE);
    }

    private static Stream<Class<?>> scenesIn(Class<?> holder) {
        return Arrays.stream(holder.getDeclaredClasses())
                .filter(Homework.class::isAssignableFrom)
                .sorted(Comparator.comparing(Class::getName));
    }
}
