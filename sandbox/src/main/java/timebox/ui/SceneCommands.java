package timebox.ui;

import java.util.Map;
import java.util.function.BooleanSupplier;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.session.Message;
import timebox.session.Messages;
import timebox.session.Playhead;
import timebox.session.Scenes;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.Dialogs;
import timebox.ui.kit.Icons;

/** The commands that open, create, restart and reload scenes. */
final class SceneCommands {
    final Command reset;
    final Command reseed;
    final Command open;
    final Command newScene;
    final Command openScene;
    final Command reload;

    private final Scenes scenes;
    private final Playhead playhead;
    private final Dialogs dialogs;
    private final Messages messages;

    SceneCommands(Commands commands, Scenes scenes, Playhead playhead, Dialogs dialogs, Messages messages) {
        this.scenes = scenes;
        this.playhead = playhead;
        this.dialogs = dialogs;
        this.messages = messages;
        BooleanSupplier hasScene = () -> playhead.snapshot().scene().entry() != null;
        reset = commands.add("reset", "Reset", () -> scenes.restart(Map.of()))
                .key("ctrl BACK_SPACE")
                .icon(Icons.RESET)
                .help("Start the scene again")
                .when(hasScene);
        reseed = commands.add("reseed", "Restart with another seed…", this::askForSeed)
                .when(hasScene);
        open = commands.add("open", "Open a save or a recording…", this::askForSaveOrRecording)
                .key("ctrl O");
        newScene = commands.add("new-scene", "New scene…", this::askForNewScene).key("ctrl N");
        openScene =
                commands.add("open-scene", "Open scene…", this::askForSceneFile).key("ctrl shift O");
        reload = commands.add("reload", "Reload the plugins", scenes::reloadPlugins)
                .key("ctrl F5");
    }

    private void askForSaveOrRecording() {
        dialogs.openFile("Open", "Saves and recordings", "json", "timebox", "bak")
                .ifPresent(scenes::openFile);
    }

    private void askForSceneFile() {
        dialogs.openFile("Open a scene", "Scenes", "java", "jar").ifPresent(scenes::openFile);
    }

    private void askForSeed() {
        String next = Long.toString(playhead.snapshot().run().seed() + 1);
        dialogs.askText("Restart", "The seed of the scene's random numbers:", next)
                .ifPresent(text -> {
                    try {
                        scenes.restart(Map.of(), Long.parseLong(text));
                    } catch (NumberFormatException e) {
                        messages.post(Message.error(new BadInputException(
                                "A seed is a whole number, and " + Names.quote(text) + " is not.")));
                    }
                });
    }

    private void askForNewScene() {
        dialogs.askText("New scene", "A name for the scene's class:", "MyScene")
                .ifPresent(name -> dialogs.folder("Where should " + name + ".java go?")
                        .ifPresent(folder -> scenes.createScene(folder, name)));
    }
}
