package timebox.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JTextArea;
import org.assertj.swing.util.Platform;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import timebox.frame.Picture;
import timebox.screen.VirtualScreen;
import timebox.session.SceneFiles;

/** The Audit tab, as a student meets it. */
@Tag("gui")
@ExtendWith(VirtualScreen.class)
class AuditGuiTest {
    @TempDir
    Path home;

    @TempDir
    Path folder;

    @Test
    void findingPlaysAgainstTheOriginalAndGoesStaleOnceTheCodeIsMended() throws IOException {
        String right = Files.readString(Path.of("src/test/resources/Guard.java"));
        Path file = folder.resolve("Guard.java");
        Files.writeString(file, right.replace("Json.write(new Saved(progress))", "\"\""));
        try (WindowDriver user = new WindowDriver(home, file.toString())) {
            user.pause();
            user.key(KeyEvent.VK_A, Platform.controlOrCommandKey(), KeyEvent.VK_SHIFT);
            user.awaitText("audit-help", "Press Audit");
            assertThat(user.isShowing("audit-mine")).isFalse();
            user.click("press-Knock");
            user.click("audit-mine");
            user.awaitText("audit-verdict", "Failed with your inputs: 1 finding");
            assertThat(user.text("finding-0-kind")).contains("not saved", "Guard.Walk.progress");
            assertThat(user.text("finding-0-advice")).contains("serializeState()");

            user.click("finding-0-cause");
            user.awaitText("finding-0-note", "the loaded run");
            user.awaitText("finding-0-note", "no \"progress\", so its owner, GuardStateMachine, is highlighted");
            user.await("the runs to part", () -> {
                Picture ghost = user.canvas().marks().ghost();
                return ghost != null && ghost.x(1) > user.canvas().picture().x(1);
            });
            assertThat(execute(() -> user.canvas().marks().selected())).isEqualTo("guard");

            user.click("finding-0-code");
            user.awaitText("code-place", "Guard.java:");
            JTextArea code = user.find("code", JTextArea.class);
            assertThat(execute(() -> Stream.of(code.getHighlighter().getHighlights())
                            .map(word -> code.getText().substring(word.getStartOffset(), word.getEndOffset()))
                            .toList()))
                    .containsExactly("progress");
            user.click("tab-audit");

            Files.writeString(file, right);
            user.awaitText("audit-verdict", "Out of date. The code has changed");
            assertThat(execute(user.find("finding-0-watch", JButton.class)::isEnabled))
                    .isFalse();
            user.click("audit-again");
            user.awaitText("audit-verdict", "Passed with your inputs");

            user.choose("scene", "scene-gardener");
            user.awaitText("audit-verdict", "Are this scene's saves complete?");
        }
    }

    @Test
    void tabOffersNoCheckWithoutAnAssignmentAndSaysWhyInputsAfterALoadAreNotAudited() throws IOException {
        Path file = SceneFiles.write(folder, "Bell", "stage.button(\"Ring\", () -> {});");
        try (WindowDriver user = new WindowDriver(home, file.toString())) {
            user.click("tab-audit");
            user.awaitText("audit-help", "Press Audit");
            assertThat(user.isShowing("check")).isFalse();
            user.key(KeyEvent.VK_F7);
            user.awaitText("audit-verdict", "Passed");

            user.click("save");
            user.click("load");
            user.awaitText("audit-mine-why", "Reset");
            assertThat(execute(user.find("audit-mine", JButton.class)::isEnabled))
                    .isFalse();
            user.click("reset");
            user.await("the reason to go", () -> !user.isShowing("audit-mine-why"));
            user.click("press-Ring");
            user.click("audit-mine");
            user.awaitText("audit-verdict", "Passed with your inputs");
        }
    }

    @Test
    void exerciseIsWrittenOnceAndMarkedCheckByCheck() throws IOException {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            startTheStall(user);
            user.awaitText("audit-verdict", "Your task: Find the three things");
            user.pause();
            user.click("check");
            user.awaitText("audit-verdict", "Score: 20 of 100");
            assertThat(List.of(user.text("mark-0"), user.text("mark-0-points"))).containsExactly("Pass", "10 of 10");
            assertThat(List.of(user.text("mark-2"), user.text("mark-2-points"))).containsExactly("Fail", "0 of 20");
            assertThat(user.text("mark-2-why")).contains("balls left", "Hint:");
            assertThat(user.find("mark-2-check", JTextArea.class).getWidth()).isGreaterThan(300);

            Files.delete(folder.resolve("Stall.assignment.json"));
            user.click("check");
            user.chooseFile(Files.writeString(folder.resolve("other.json"), "{ \"checks\": 3 }"));
            user.awaitText("message", "other.json");

            startTheStall(user);
            user.awaitText("message", "Stall.java");
            assertThat(user.text("message")).contains("Error", "exists");
        }
    }

    private void startTheStall(WindowDriver user) {
        user.menu("start-exercise");
        user.answer("Choose a folder…");
        user.chooseFile(folder);
    }
}
