package timebox.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import timebox.api.internal.DemoScript;
import timebox.catalog.Catalog;
import timebox.catalog.SceneEntry;
import timebox.catalog.Source;
import timebox.catalog.Starter;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.io.TextFiles;
import timebox.ui.kit.Command;
import timebox.ui.kit.Icons;
import timebox.ui.session.Message;
import timebox.ui.session.Session;
import timebox.ui.session.Workbench;

/** Opening things: scenes from the picker, files of every kind, and a scene's file again whenever it changes. */
final class SceneCommands implements AutoCloseable {
    private static final String FIRST_SCENE = "falling";

    final Command reset;
    final Command reseed;
    final Command open;
    final Command newScene;
    final Command openScene;
    final Command reload;

    private final Workbench bench;
    private final SaveCommands saves;
    private final HotReload hotReload;

    SceneCommands(Workbench bench, SaveCommands saves) {
        this.bench = bench;
        this.saves = saves;
        hotReload = new HotReload(bench, this::open);
        BooleanSupplier hasScene = () -> bench.now().scene().entry() != null;
        reset = bench.command(
                        "reset", "Reset", () -> restart(Map.of(), bench.now().seed()))
                .key("ctrl BACK_SPACE")
                .icon(Icons.RESET)
                .help("Start the scene again")
                .when(hasScene);
        reseed = bench.command("reseed", "Restart with another seed…", this::askForSeed)
                .when(hasScene);
        open = bench.command(
                        "open",
                        "Open a save or a recording…",
                        () -> bench.dialogs()
                                .openFile("Open", "Saves and recordings", "json", "timebox", "bak")
                                .ifPresent(this::openFile))
                .key("ctrl O");
        newScene = bench.command("new-scene", "New scene…", this::newScene).key("ctrl N");
        openScene = bench.command(
                        "open-scene",
                        "Open scene…",
                        () -> bench.dialogs()
                                .openFile("Open a scene", "Scenes", "java", "jar")
                                .ifPresent(this::openFile))
                .key("ctrl shift O");
        reload = bench.command("reload", "Reload the plugins", this::reload).key("ctrl F5");
        bench.viewing().watch(viewing -> viewing.snapshot().scene(), scene -> {
            SceneEntry entry = scene.entry();
            if (entry != null) {
                bench.preferences().put("scene", entry.id());

                hotReload.follow(entry.file());
            }
        });
    }

    /** Opens what the command line named. Otherwise opens the last scene, if the catalog still has it. */
    void openFirst(Optional<String> source) {
        Catalog catalog = bench.catalog();
        Optional<SceneEntry> named = source.flatMap(catalog::find);
        Optional<SceneEntry> usual =
                catalog.find(FIRST_SCENE).or(() -> catalog.scenes().stream().findFirst());
        if (source.isPresent() && named.isEmpty()) {
            openFile(Path.of(source.get()));
        } else {
            named.or(() -> catalog.find(bench.preferences().text("scene", FIRST_SCENE)))
                    .or(() -> usual)
                    .ifPresent(this::open);
        }
    }

    /** Opens a scene from the picker. Only the open scene's file is watched, so this one's may have changed unseen. */
    void pick(SceneEntry entry) {
        Path file = entry.file().orElse(null);
        if (file == null) {
            open(entry);
            return;
        }
        bench.tasks()
                .run(
                        "Opening " + TextFiles.nameOf(file),
                        progress -> bench.catalog().add(file, entry.id()),
                        this::open,
                        error -> openLastGood(entry, error));
    }

    /** The reason comes after the opening, which would clear it. */
    private void openLastGood(SceneEntry entry, Throwable reason) {
        bench.losses()
                .beforeLeaving(() -> bench.driver()
                        .ask(
                                "Opening",
                                (session, progress) -> {
                                    session.open(entry, Map.of(), 1);
                                    return Message.error(reason);
                                },
                                bench::tell));
    }

    private void open(SceneEntry entry) {
        leaving(session -> session.open(entry, Map.of(), 1));
    }

    void open(Example example) {
        bench.tasks()
                .run(
                        "Opening " + example.name(),
                        progress -> Source.Saved.of(example.read(), bench.catalog()),
                        saves::load);
    }

    /** Starts the open scene again, with some options changed. */
    void restart(Map<String, String> changes, long seed) {
        SceneEntry entry = bench.now().scene().requireEntry();
        Map<String, String> options = new HashMap<>(bench.now().options());
        options.putAll(changes);
        leaving(session -> session.open(entry, options, seed));
    }

    /** Gives the run's inputs, saves and loads to the scene with some options changed. */
    void replayWith(Map<String, String> changes) {
        bench.unlessLost(
                bench.now().kept().lostWithTheGhost(),
                () -> bench.driver()
                        .work(
                                "Replaying the same inputs",
                                (session, progress) -> session.replays().withOptions(changes, progress)));
    }

    void play(DemoScript demo) {
        bench.losses().beforeLeaving(() -> bench.driver().tell(session -> session.playDemo(demo, Map.of())));
    }

    void openFile(Path file) {
        bench.tasks()
                .run(
                        "Opening " + TextFiles.nameOf(file),
                        progress -> Source.of(file, bench.catalog(), progress),
                        source -> {
                            bench.preferences().addRecentFile(file);
                            if (source instanceof Source.Saved saved) {
                                saves.load(saved);
                            } else if (source instanceof Source.Recorded recorded) {
                                leaving(session -> session.open(recorded));
                            } else {
                                openFollowing(((Source.Scene) source).entry(), file);
                            }
                        },
                        error -> {
                            bench.tell(Message.error(error));
                            if (TextFiles.nameOf(file).endsWith(".java") && Files.exists(file)) {
                                hotReload.follow(Optional.of(file));
                            }
                        });
    }

    /** Gives up on a stuck scene, and keeps what was recorded of it. */
    void giveUp() {
        bench.driver().abandon();
        bench.tell(Message.notice("The scene was stopped. Mend its code, press Reset, or open another scene."));
    }

    void lookForChanges() {
        hotReload.checkNow();
    }

    @Override
    public void close() {
        hotReload.close();
    }

    private void leaving(Consumer<Session> command) {
        bench.losses().beforeLeaving(() -> bench.driver().leaveScene(command));
    }

    private void openFollowing(SceneEntry entry, Path file) {
        bench.losses().beforeLeaving(() -> {
            hotReload.follow(Optional.of(file)); // Even if its build fails, a mended file should open.
            bench.driver().leaveScene(session -> session.open(entry, Map.of(), 1));
        });
    }

    private void askForSeed() {
        bench.dialogs()
                .askText(
                        "Restart",
                        "The seed of the scene's random numbers:",
                        Long.toString(bench.now().seed() + 1))
                .ifPresent(text -> {
                    try {
                        restart(Map.of(), Long.parseLong(text));
                    } catch (NumberFormatException e) {
                        bench.tell(Message.error(new BadInputException(
                                "A seed is a whole number, and " + Names.quote(text) + " is not.")));
                    }
                });
    }

    private void newScene() {
        bench.dialogs()
                .askText("New scene", "A name for the scene's class:", "MyScene")
                .ifPresent(name -> bench.dialogs()
                        .folder("Where should " + name + ".java go?")
                        .ifPresent(folder -> create(() -> Starter.write(folder, name))));
    }

    /** Writes a new scene's file, opens it, and says how to go on. */
    void create(Supplier<Path> write) {
        bench.tasks().run("Writing the scene", progress -> write.get(), file -> {
            openFile(file);
            System.out.println("Open " + file
                    + " in any text editor. Each time you save it, Timebox compiles it and replays your run.");
        });
    }

    private void reload() {
        bench.tasks()
                .run(
                        "Reloading the plugins",
                        progress -> {
                            bench.catalog().reload();
                            return bench.catalog();
                        },
                        catalog -> {
                            catalog.find(bench.now().scene().id())
                                    .filter(entry ->
                                            !entry.equals(bench.now().scene().entry()))
                                    .ifPresent(hotReload::swapIn);
                            bench.tell(
                                    catalog.broken().isEmpty()
                                            ? Message.info("There are "
                                                    + catalog.scenes().size() + " scenes.")
                                            : Message.notice(catalog.broken().stream()
                                                    .map(broken -> broken.source() + " is broken: " + broken.reason())
                                                    .collect(Collectors.joining("\n"))));
                        });
    }
}
