package timebox.ui.kit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** All of the window's commands. The keyboard and the list of shortcuts look them up here. */
public final class Commands {
    private final List<Command> all = new ArrayList<>();

    /** Makes a command, and adds it. */
    public Command add(String id, String text, Runnable action) {
        Command command = new Command(id, text, action);
        all.add(command);
        return command;
    }

    public List<Command> all() {
        return Collections.unmodifiableList(all);
    }

    /** Works out again whether each command is enabled, and what it says. */
    public void refresh() {
        all.forEach(Command::refresh);
    }
}
