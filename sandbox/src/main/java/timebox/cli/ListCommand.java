package timebox.cli;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;
import timebox.catalog.SceneEntry;

@Command(name = "list", description = "Lists the scenes, one a line, with its id first.")
final class ListCommand implements Runnable {
    @ParentCommand
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private Terminal.Owner main;

    @Override
    public void run() {
        List<SceneEntry> scenes =
                Terminal.keepingOutputClean(() -> main.terminal().catalog().scenes());
        int width = scenes.stream().mapToInt(scene -> scene.id().length()).max().orElse(0);
        scenes.forEach(scene -> main.terminal()
                .out()
                .println(scene.id()
                        + " ".repeat(width - scene.id().length() + 2)
                        + scene.title().replaceAll("\\R", " ")));
    }
}
