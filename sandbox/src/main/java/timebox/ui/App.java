package timebox.ui;

import java.awt.AWTError;
import java.awt.Desktop;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.desktop.QuitStrategy;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.apache.commons.lang3.SystemUtils;
import timebox.catalog.Catalog;
import timebox.catalog.Source;
import timebox.io.BadInputException;
import timebox.io.UserFolder;
import timebox.lesson.LessonSource;
import timebox.paint.Fonts;
import timebox.save.Slots;
import timebox.session.Messages;
import timebox.session.Preferences;
import timebox.session.async.Clock;
import timebox.timeline.Progress;
import timebox.timeline.format.KeptRecordings;
import timebox.ui.kit.Icons;

/** Opens the window. */
public final class App {
    private App() {}

    /** Refuses, with what to do instead, if no window can be opened here. */
    private static void requireDisplay() {
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException | AWTError | LinkageError e) {
            throw new BadInputException(
                    "There is no display to open the window on. The commands \"run\" and \"audit\" need none; see --help.",
                    e);
        }
    }

    /** Loads the fonts and the SVG library on another thread, while Swing starts on its own. */
    private static void preload() {
        Thread thread = new Thread(
                () -> {
                    Fonts.install();
                    Icons.logo(16);
                },
                "timebox-preload");
        thread.setDaemon(true);
        thread.start();
    }

    /** Opens the window on a source, or else on the last scene, and returns when the user has closed it. */
    public static void run(Catalog catalog, Optional<String> source) {
        // A source that does not exist is refused on the command line. Any other error is shown in the window.
        source.filter(named -> !new File(named).isFile()).ifPresent(named -> Source.of(named, catalog, Progress.NONE));
        show(catalog, source);
    }

    /** Opens the window on a lesson, and returns when the user has closed it. */
    public static void runLesson(Catalog catalog, LessonSource lesson) {
        show(catalog, Optional.of(lesson.id()));
    }

    private static void show(Catalog catalog, Optional<String> source) {
        System.setProperty("apple.laf.useScreenMenuBar", "false");
        System.setProperty("apple.awt.application.name", "Timebox");
        requireDisplay();
        preload();
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        SwingUtilities.invokeLater(() -> {
            try {
                JFrame window = create(catalog, UserFolder.get(), source, new SwingClock());
                window.addWindowListener(new WindowAdapter() {
                    @Override
                    public void windowClosed(WindowEvent event) {
                        closed.complete(true);
                    }
                });
                // On a Mac, Quit would otherwise exit at once. This makes it close the window as its button does.
                if (SystemUtils.IS_OS_MAC) {
                    Desktop.getDesktop().setQuitStrategy(QuitStrategy.CLOSE_ALL_WINDOWS);
                }
                window.setVisible(true);
            } catch (RuntimeException | Error e) {
                closed.completeExceptionally(e);
            }
        });
        closed.join();
    }

    /**
     * Makes the window without showing it. Call this on the Swing thread.
     *
     * @param home the folder for slots, recordings and settings
     * @param messageClock decides how long messages show
     */
    static JFrame create(Catalog catalog, Path home, Optional<String> source, Clock messageClock) {
        Preferences preferences = new Preferences(home.resolve("window.properties"));
        Appearance appearance = new Appearance(preferences);
        appearance.install();
        return new MainWindow(
                catalog,
                preferences,
                appearance,
                new Slots(home.resolve("saves")),
                KeptRecordings.in(home),
                new Messages(messageClock),
                source);
    }
}
