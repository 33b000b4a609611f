package timebox.ui;

import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.JMenuBar;
import javax.swing.SwingUtilities;
import timebox.catalog.Catalog;
import timebox.save.Slots;
import timebox.session.Messages;
import timebox.session.Playhead;
import timebox.session.Preferences;
import timebox.session.Recordings;
import timebox.session.Scenes;
import timebox.session.Session;
import timebox.session.Transport;
import timebox.session.async.Environment;
import timebox.timeline.format.KeptRecordings;
import timebox.ui.checks.AuditCommands;
import timebox.ui.drawer.ConsolePanel;
import timebox.ui.drawer.Drawer;
import timebox.ui.hall.HallBar;
import timebox.ui.hall.HallPanel;
import timebox.ui.hall.ScenePage;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.Dialogs;
import timebox.ui.kit.Icons;
import timebox.ui.lesson.LessonColumn;
import timebox.ui.lesson.LessonCommands;
import timebox.ui.side.SidePanel;
import timebox.ui.timeline.TakeCommands;
import timebox.ui.timeline.TimeCommands;
import timebox.ui.timeline.TimelinePanel;

/** Puts the window's parts together, and opens and closes it. */
@SuppressWarnings("serial")
final class MainWindow extends JFrame {
    private final Preferences preferences;
    private final Session session;
    private final Commands commands = new Commands();
    private final Keyboard keys;
    private final ConsolePanel console;
    private final Layouts layouts;
    private boolean closing;
    private boolean closed;

    MainWindow(
            Catalog catalog,
            Preferences preferences,
            Appearance appearance,
            Slots slots,
            KeptRecordings kept,
            Messages messages,
            Optional<String> source) {
        super("Timebox");
        setName("timebox");
        setIconImages(Stream.of(16, 32, 64).map(Icons::logo).toList());
        this.preferences = preferences;
        Dialogs dialogs = new Dialogs(
                this,
                () -> preferences.path("folder").orElse(Path.of("").toAbsolutePath()),
                folder -> preferences.put("folder", folder));
        Environment environment = Environment.withThreads(new SwingClock(), SwingUtilities::invokeLater);
        session = new Session(environment, catalog, slots, kept, preferences, messages, new QuestionDialogs(dialogs));
        Playhead playhead = session.playhead();
        Transport transport = session.transport();
        Recordings recordings = session.recordings();
        Scenes scenes = session.scenes();
        playhead.onChange(commands::refresh); // Before the panels listen, so that they find the commands up to date.

        // These three come first, so that they have Page Down and Escape while they need them.
        LessonCommands lessons = new LessonCommands(commands, session.lessons(), dialogs, this);
        ScenePage scenePage = new ScenePage(session, commands);
        Toasts toasts = new Toasts(commands, messages, session.tasks(), session.queue());
        TimeCommands time = new TimeCommands(commands, playhead, transport, recordings, session.rewindKey(), dialogs);
        TakeCommands takes = new TakeCommands(commands, playhead, session.takes(), dialogs);
        SaveCommands saveCommands =
                new SaveCommands(commands, session.saves(), session.recordingFiles(), playhead, dialogs, messages);
        SceneCommands sceneCommands = new SceneCommands(commands, scenes, playhead, dialogs, messages);
        AuditCommands checks = new AuditCommands(commands, session.audits(), session.marking(), scenes, dialogs);
        MenuLists lists = new MenuLists(catalog, preferences, playhead, scenes, session.saves(), recordings, messages);
        KeptRecordingsMenu keptMenu = new KeptRecordingsMenu(kept, catalog, scenes, dialogs, messages);

        CanvasPane canvas = new CanvasPane(
                session,
                takes,
                preferences,
                messages,
                new CaptionBar(commands, playhead, transport, session.lessons()));
        Tabs tabs = new Tabs(session, commands, messages);
        SidePanel side = tabs.sidePanel(canvas, saveCommands, checks);
        Toolbar toolbar = new Toolbar(
                commands,
                playhead,
                transport,
                session.saves(),
                lists,
                sceneCommands,
                time,
                saveCommands,
                lessons,
                checks.audit);
        Drawer drawer = new Drawer(commands, playhead);
        console = new ConsolePanel(playhead, messages, session.queue()::isReplayingOnThisThread, () -> {
            if (session.lessons().view().isEmpty()) { // The drawer would leave a slide two lines.
                drawer.offer("console");
            }
        });
        tabs.fillDrawer(drawer, console, time, toolbar.pickScene);
        ControlsPanel controls = new ControlsPanel(playhead, transport, scenes, () -> drawer.open("source"));

        ViewCommands view = new ViewCommands(commands, session.selection(), appearance, canvas);
        ExportCommands exports = new ExportCommands(commands, session, lessons.export, dialogs, canvas);
        Command quit = commands.add("quit", "Quit", this::quit).key("ctrl Q");
        JMenuBar menus = new MenuBar(lists, keptMenu, sceneCommands, saveCommands, time, takes)
                .build(
                        commands,
                        dialogs,
                        toolbar,
                        view,
                        exports.all,
                        Stream.concat(side.commands().stream(), drawer.commands().stream())
                                .toList(),
                        checks,
                        lessons,
                        quit);
        keys = new Keyboard(
                this,
                commands,
                playhead,
                transport,
                session.rewindKey(),
                () -> session.lessons().followed().isPresent(),
                canvas.view());

        HallMenu hallMenu =
                new HallMenu(commands, session.panels(), appearance, lists, lessons, time, takes, saveCommands, view);
        HallBar bar = new HallBar(session.lessons(), lessons, time.playPause, hallMenu::fill, view.leave);
        layouts = new Layouts(
                this,
                session,
                preferences,
                appearance,
                new Layouts.Parts(
                        menus,
                        toolbar,
                        controls,
                        new LessonColumn(session.lessons(), lessons, view.present),
                        canvas,
                        side,
                        drawer,
                        new TimelinePanel(session, time, takes),
                        new HallPanel(session, canvas, bar, scenePage),
                        toasts));
        setTransferHandler(new FileDrop(scenes, messages));
        WindowPlace.restoreAndTrack(this, preferences);
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                canvas.view().requestFocusInWindow();
            }

            @Override
            public void windowActivated(WindowEvent event) {
                scenes.checkForChanges();
            }

            @Override
            public void windowClosing(WindowEvent event) {
                quit();
            }
        });
        playhead.watch(
                now -> now.snapshot().scene().title(),
                title -> setTitle(title.isEmpty() ? "Timebox" : title + " – Timebox"));
        commands.refresh();
        scenes.openFirst(source);
    }

    @Override
    public void dispose() {
        if (!closed) {
            closed = true;
            WindowPlace.remember(this, preferences);
            layouts.close();
            keys.close();
            session.close();
            preferences.store();
            console.close();
        }
        super.dispose();
    }

    private void quit() {
        if (!closing) { // On a Mac, Command-Q comes both as a key and as a request to close.
            closing = true;
            session.scenes().confirmClosing().onEnd(() -> closing = false).thenRun(this::dispose);
        }
    }
}
