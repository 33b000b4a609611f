package timebox.ui.session;

import java.awt.Component;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import timebox.catalog.Catalog;
import timebox.timeline.Recording;
import timebox.ui.kit.Command;
import timebox.ui.kit.Dialogs;

/** What every part of the window works with. Use it on the Swing thread. */
public final class Workbench implements AutoCloseable {
    private final Catalog catalog;
    private final Preferences preferences;
    private final Dialogs dialogs;
    private final Viewing viewing = new Viewing();
    private final List<Consumer<Message>> messageListeners = new ArrayList<>();
    private final List<Command> commands = new ArrayList<>();
    private final Losses losses = new Losses(this);
    private final Tasks tasks;
    private final Driver driver;
    private Consumer<Optional<Task>> taskDisplay = task -> {};
    private Consumer<Optional<StackTraceElement>> stuckDisplay = where -> {};

    public Workbench(Component window, Catalog catalog, Preferences preferences) {
        this.catalog = catalog;
        this.preferences = preferences;
        dialogs = new Dialogs(
                window,
                () -> preferences.path("folder").orElse(Path.of("").toAbsolutePath()),
                folder -> preferences.put("folder", folder));
        tasks = new Tasks(this::tell, task -> taskDisplay.accept(task));
        driver = new Driver(viewing::show, this::tell, where -> stuckDisplay.accept(where), tasks);
        viewing.onChange(this::refreshCommands); // First, so that the panels find them up to date.
    }

    public Catalog catalog() {
        return catalog;
    }

    public Preferences preferences() {
        return preferences;
    }

    public Dialogs dialogs() {
        return dialogs;
    }

    public Viewing viewing() {
        return viewing;
    }

    public Snapshot now() {
        return viewing.snapshot();
    }

    public Tasks tasks() {
        return tasks;
    }

    public Driver driver() {
        return driver;
    }

    /** Makes a command that is kept up to date, and listed among the shortcuts if it has one. */
    public Command command(String id, String text, Runnable action) {
        Command command = new Command(id, text, action);
        commands.add(command);
        return command;
    }

    public List<Command> commands() {
        return Collections.unmodifiableList(commands);
    }

    public void refreshCommands() {
        commands.forEach(Command::refresh);
    }

    public void tell(Message message) {
        messageListeners.forEach(listener -> listener.accept(message));
    }

    public void onMessage(Consumer<Message> listener) {
        messageListeners.add(listener);
    }

    /** Says where to show long work, and a scene that is stuck. */
    public void showWaitingIn(Consumer<Optional<Task>> forTasks, Consumer<Optional<StackTraceElement>> forStuck) {
        taskDisplay = forTasks;
        stuckDisplay = forStuck;
    }

    /** Goes on with something that loses these recordings, once the user has saved or discarded each. */
    public void unlessLost(List<Recording> lost, Runnable action) {
        losses.unlessLost(lost, action);
    }

    public Losses losses() {
        return losses;
    }

    @Override
    public void close() {
        viewing.close();
        tasks.close();
        driver.close();
        preferences.store();
    }
}
