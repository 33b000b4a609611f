package timebox.cli;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import timebox.catalog.SceneEntry;
import timebox.io.UserFolder;
import timebox.timeline.format.KeptRecordings;

@Command(name = "list", description = "Lists the scenes, one a line, with its id first.")
final class ListCommand implements Runnable {
    @ParentCommand
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private Terminal.Owner main;

    @Option(
            names = "--recordings",
            description = "List the paths of the recordings that Timebox has kept by itself instead, newest first.")
    private boolean recordings;

    @Override
    public void run() {
        if (recordings) {
            KeptRecordings.in(UserFolder.get())
                    .list()
                    .forEach(kept -> main.terminal().out().println(kept.file()));
        } else {
            listScenes();
        }
    }

    private void listScenes() {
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
