package timebox.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JMenuItem;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import timebox.screen.VirtualScreen;
import timebox.session.SceneFiles;

/** The window as the author of a scene meets it: with code that changes, prints, throws and hangs. */
@Tag("gui")
@ExtendWith(VirtualScreen.class)
class AuthorGuiTest {
    private static final String KICK =
            "Entity ball = stage.circle(\"ball\", 1).add(); stage.button(\"Kick\", () -> { ball.moveTo(%s, 0); System.out.println(\"kicked\"); });";

    @TempDir
    Path home;

    @TempDir
    Path folder;

    @Test
    void changedFileReplaysTheSameInputsAndAFailedCompileKeepsTheScene() throws IOException {
        Path file = SceneFiles.write(folder, "Kick", KICK.formatted(3));
        try (WindowDriver user = new WindowDriver(home, file.toString())) {
            user.pause();
            user.click("press-Kick");
            user.awaitText("console", "kicked");
            user.await("the kick", () -> user.canvas().picture().x(0) == 3);
            long tick = user.frame();

            SceneFiles.write(folder, "Kick", KICK.formatted("oops"));
            user.awaitText("message", "Kick.java");
            assertThat(user.text("message")).contains("7", "oops");
            assertThat(execute(() -> user.canvas().picture().x(0))).isEqualTo(3);

            SceneFiles.write(folder, "Kick", KICK.formatted(8));
            user.await("the new code", () -> user.canvas().picture().x(0) == 8);
            assertThat(user.frame()).isEqualTo(tick);
            assertThat(execute(() -> user.canvas().marks().ghost().x(0))).isEqualTo(3);
            user.menu("swap-ghost");
            user.awaitText("save-json", "\"position\": [3.0,");
        }
    }

    @Test
    void compileErrorDoesNotOpenTheConsoleOverALesson() throws IOException {
        Path file = SceneFiles.write(folder, "Kick", KICK.formatted(3));
        try (WindowDriver user = new WindowDriver(home, file.toString())) {
            user.choose("lessons", "lesson-6-your-own-scene");
            user.awaitText("slide-title", "Write your own scene");

            SceneFiles.write(folder, "Kick", KICK.formatted("oops"));
            user.awaitText("message", "oops");
            user.click("tab-console"); // This would close it if it were open.

            user.awaitText("console", "oops");
        }
    }

    @Test
    void oldCodeIsFreedWithTheTakesThatItPlayed() throws IOException {
        int reloads = Integer.getInteger("reloads", 25);
        Set<ClassLoader> loaders = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
        Consumer<Object> collector = scene -> loaders.add(scene.getClass().getClassLoader());
        System.getProperties().put("collector", collector);
        String build = """
                ((java.util.function.Consumer<Object>) System.getProperties().get("collector")).accept(this);
                record Saved(int version) {}
                stage.machine("Lamp").addState("Lit", new State() { public String serializeState() { return Json.write(new Saved(%d)); } });""";
        Path file = SceneFiles.write(folder, "Again", build.formatted(0));
        try (WindowDriver user = new WindowDriver(home, file.toString())) {
            user.pause();
            assertThat(loaders).hasSize(1);
            for (int version = 1; version <= reloads; version++) {
                SceneFiles.write(folder, "Again", build.formatted(version));
                user.menu("reload");
                user.awaitText("Lamp.data", ":" + version + "}");
            }
            user.choose("scene", "scene-gardener");
            user.await("the old code to be collected", () -> {
                System.gc();
                return loaders.size() <= 1;
            });
        } finally {
            System.getProperties().remove("collector");
        }
    }

    @Test
    void spriteThatCannotBeDrawnIsNamed() throws IOException {
        Path file = SceneFiles.write(
                folder,
                "Art",
                "stage.sprite(\"hero\", 1, 1, \"<svg\"); stage.box(\"a\", 1, 1).sprite(\"hero\").fixed().add();");
        try (WindowDriver user = new WindowDriver(home, file.toString())) {
            user.awaitText("message", "The sprite \"hero\" cannot be drawn");
            user.click("tab-console");
            user.play(5);
            assertThat(user.text("console")).containsOnlyOnce("hero").contains("not well-formed SVG");
        }
    }

    @Test
    void openSceneOffersPluginJarsButNotTimeboxItself() {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            user.menu("open-scene");
            JFileChooser chooser = user.fileChooser();
            assertThat(execute(() -> Stream.of("timebox.jar", "timebox-extras.jar", "Guard.java", "save.json")
                            .filter(name -> chooser.accept(folder.resolve(name).toFile()))
                            .toList()))
                    .containsExactly("timebox-extras.jar", "Guard.java");
            execute(chooser::cancelSelection);
        }
    }

    @Test
    void newSceneIsWrittenAndOpened() {
        try (WindowDriver user = new WindowDriver(home, "gardener")) {
            user.menu("new-scene");
            user.enter("Lantern");
            user.chooseFile(folder);
            user.awaitText("scene", "Lantern");
            user.play(2);
            assertThat(folder.resolve("Lantern.java")).exists();
        }
    }

    @Test
    void sceneThatLoopsForEverIsShownWhereItIsStuckAndAnotherOpens() throws IOException {
        Path file = SceneFiles.write(folder, "Loop", "stage.button(\"Hang\", () -> { while (stage.tick() >= 0) {} });");
        try (WindowDriver user = new WindowDriver(home, file.toString())) {
            user.click("press-Hang");
            user.awaitText("waiting", "stuck at Loop.java:7");
            user.click("cancel");
            user.awaitText("message", "The scene was stopped");
            user.click("reset");
            user.play(2);

            user.click("press-Hang");
            user.choose("scene", "scene-gardener");
            user.awaitText("scene", "gardener");
            user.play(2);
            user.awaitText("save-json", "GardenerStateMachine");
            assertThat(user.isShowing("waiting")).isFalse();
        }
    }

    @Test
    void brokenPluginIsListedWithItsReasonAndTheOthersOpen() throws IOException {
        Files.writeString(folder.resolve("junk.jar"), "not a jar");
        SceneFiles.write(folder, "Fine", "");
        try (WindowDriver user = new WindowDriver(home, "fine", folder)) {
            user.awaitText("scene", "Fine");
            user.choose("scene", "broken-junk.jar");
            user.awaitText("message", "junk.jar is broken");
        }
    }

    @Test
    void textThatStartsWithHtmlIsShownAsText() throws IOException {
        Path file = SceneFiles.write(folder, "Tags", "<html><b>title", """
                StateMachine machine = stage.machine("<html><b>machine");
                machine.addState("<html><b>state", new State() { public String serializeState() { return "<html><b>data"; } });
                stage.button("<html><b>button", () -> stage.effect("<html><b>effect"));
                stage.watch("<html><b>watch", () -> 1);""");
        try (WindowDriver user = new WindowDriver(home, file.toString())) {
            user.click("tab-journal");
            user.click("press-<html><b>button");
            user.click("scene");
            user.find("scene-tags", JMenuItem.class);
            List<JComponent> all = execute(() -> Arrays.stream(Window.getWindows())
                    .filter(Window::isShowing)
                    .flatMap(WindowDriver::descendants)
                    .filter(JComponent.class::isInstance)
                    .map(JComponent.class::cast)
                    .toList());
            assertThat(all)
                    .filteredOn(part -> part instanceof AbstractButton button
                            && String.valueOf(button.getText()).startsWith("<html>"))
                    .hasSizeGreaterThanOrEqualTo(4);
            assertThat(all).noneMatch(part -> part.getClientProperty(BasicHTML.propertyKey) != null);
            assertThat(all).noneMatch(part -> BasicHTML.isHTMLString(part.getToolTipText()));
        }
    }
}
