package timebox.ui.kit;

import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.filechooser.FileFilter;
import javax.swing.filechooser.FileNameExtensionFilter;
import timebox.io.TextFiles;

/** The window's questions to the user. */
public final class Dialogs {
    private final Component owner;
    private final Supplier<Path> lastFolder;
    private final Consumer<Path> folderUsed;

    public Dialogs(Component owner, Supplier<Path> lastFolder, Consumer<Path> folderUsed) {
        this.owner = owner;
        this.lastFolder = lastFolder;
        this.folderUsed = folderUsed;
    }

    /** Shows a question or a form with these buttons and Cancel, and returns the index of the one chosen, or -1. */
    public int choose(String title, Object content, String... buttons) {
        Object[] options =
                Stream.concat(Arrays.stream(buttons), Stream.of("Cancel")).toArray();
        Object shown = content instanceof String text ? Ui.literal(text) : content;
        int chosen = JOptionPane.showOptionDialog(
                owner, shown, title, JOptionPane.DEFAULT_OPTION, JOptionPane.PLAIN_MESSAGE, null, options, options[0]);
        return chosen < buttons.length ? chosen : -1;
    }

    public void show(String title, JComponent content) {
        JOptionPane.showMessageDialog(owner, content, title, JOptionPane.PLAIN_MESSAGE);
    }

    /** Asks for a line of text that is not blank. */
    public Optional<String> askText(String title, String prompt, String initial) {
        Object answer =
                JOptionPane.showInputDialog(owner, prompt, title, JOptionPane.PLAIN_MESSAGE, null, null, initial);
        return Optional.ofNullable((String) answer).map(String::strip).filter(text -> !text.isEmpty());
    }

    public boolean confirmOverwrite(String what) {
        return choose("Replace?", what + " already exists. Replace it?", "Replace") == 0;
    }

    /** Like {@link #openFile}, but starts in this folder, and does not remember it. */
    public Optional<Path> openFileIn(Path start, String title, String kinds, String... extensions) {
        return new Dialogs(owner, () -> start, chosen -> {}).openFile(title, kinds, extensions);
    }

    public Optional<Path> openFile(String title, String kinds, String... extensions) {
        FileFilter ofTheKind = new FileNameExtensionFilter(kinds, extensions);
        JFileChooser chooser = chooser(title);
        chooser.setFileFilter(new FileFilter() {
            @Override
            public boolean accept(File file) {
                // A student's scenes often lie beside the application, which is no plugin.
                return ofTheKind.accept(file) && !file.getName().equalsIgnoreCase("timebox.jar");
            }

            @Override
            public String getDescription() {
                return kinds;
            }
        });
        return chosen(chooser, chooser.showOpenDialog(owner));
    }

    public Optional<Path> folder(String title) {
        JFileChooser chooser = chooser(title);
        chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
        return chosen(chooser, chooser.showDialog(owner, "Use this folder"));
    }

    /** Asks where to write, adds the suggested name's extension if it is missing, and asks before an overwrite. */
    public Optional<Path> saveFile(String title, String kind, String suggested) {
        String extension = suggested.substring(suggested.lastIndexOf('.'));
        JFileChooser chooser = chooser(title);
        chooser.setFileFilter(new FileNameExtensionFilter(kind + " (*" + extension + ")", extension.substring(1)));
        chooser.setSelectedFile(
                new File(chooser.getCurrentDirectory(), suggested.replaceAll("[^\\p{L}\\p{N}. _-]", "_")));
        while (true) {
            Optional<Path> file = chosen(chooser, chooser.showSaveDialog(owner))
                    .map(path -> TextFiles.nameOf(path).toLowerCase(Locale.ROOT).endsWith(extension)
                            ? path
                            : path.resolveSibling(TextFiles.nameOf(path) + extension));
            if (file.isEmpty() || !Files.exists(file.get()) || confirmOverwrite(TextFiles.nameOf(file.get()))) {
                return file;
            }
        }
    }

    private JFileChooser chooser(String title) {
        JFileChooser chooser = new JFileChooser(lastFolder.get().toFile());
        chooser.setDialogTitle(title);
        return chooser;
    }

    private Optional<Path> chosen(JFileChooser chooser, int answer) {
        if (answer != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        try {
            Path path = chooser.getSelectedFile().toPath().toAbsolutePath();
            folderUsed.accept(Files.isDirectory(path) ? path : Objects.requireNonNullElse(path.getParent(), path));
            return Optional.of(path);
        } catch (InvalidPathException e) {
            show("Not a file name", Ui.label("This system allows no file of that name: " + e.getReason() + "."));
            return Optional.empty();
        }
    }
}
