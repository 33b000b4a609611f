package timebox.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.api.internal.DemoScript;
import timebox.export.Annotations;
import timebox.export.ClipFrame;
import timebox.export.Mark;

class ExporterTest {
    @TempDir
    Path home;

    private final List<ClipFrame> frames = new ArrayList<>();
    private Annotations shown;

    @Test
    void rangeGoesBackThroughALoadWithItsMarkAndItsGhost() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.recordings.record();
            user.play(20);
            user.saves.quickSave();
            user.play(30);
            user.saves.quickLoad();
            user.play(10);
            user.recordings.startScrubbing();

            export(user, user.session.exporter().range(0, 30));

            assertThat(frames).hasSize(31);
            assertThat(frames.get(20).marks()).extracting(Mark::kind).containsExactly(Mark.Kind.LOAD);
            assertThat(frames.get(20).marks().get(0).saveJson()).contains("\"tick\": 20");
            assertThat(frames.get(25).ghost()).isNotNull();
            assertThat(shown).isEqualTo(new Annotations(false, true, true));
        }
    }

    @Test
    void demoIsExportedWithItsCaptionsAndLeavesTheRunAlone() {
        try (SessionDriver user = new SessionDriver(home, "gardener")) {
            user.play(7);
            DemoScript demo = user.playhead.snapshot().scene().info().demos().get(0);

            export(user, new Exporter.Demo(demo));

            assertThat(frames).anyMatch(frame -> !frame.caption().isEmpty());
            assertThat(frames)
                    .flatExtracting(ClipFrame::marks)
                    .extracting(Mark::kind)
                    .contains(Mark.Kind.SAVE, Mark.Kind.LOAD);
            assertThat(user.playhead.tick()).isEqualTo(7);
        }
    }

    private void export(SessionDriver user, Exporter.Subject subject) {
        user.session
                .exporter()
                .write(
                        subject,
                        (clip, annotations, file) -> {
                            shown = annotations;
                            clip.frames().play(1, frames::add);
                        },
                        home.resolve("out"));
        assertThat(user.message()).startsWith("Exported");
    }
}
