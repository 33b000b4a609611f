package timebox.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import timebox.api.LoadOrder;
import timebox.catalog.Source;
import timebox.engine.Ordering;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.io.TextFiles;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.save.SaveWriter;
import timebox.save.Slots;
import timebox.timeline.Progress;
import timebox.ui.kit.Command;
import timebox.ui.kit.Icons;
import timebox.ui.kit.Ui;
import timebox.ui.session.Message;
import timebox.ui.session.Session;
import timebox.ui.session.Workbench;

/** Saving and loading: slots, files, and the walk through a load. */
final class SaveCommands {
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("d MMM HH:mm", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    final Command quickSave;
    final Command quickLoad;
    final Command saveToSlot;
    final Command saveAs;
    final Command saveRecording;
    final Command walk;
    final Command walkLastLoad;

    private final Workbench bench;
    private final Slots slots;
    private LoadOrder order = LoadOrder.HOLDERS_FIRST;
    private Consumer<LoadOrder> orderShown = chosen -> {};

    SaveCommands(Workbench bench, Slots slots) {
        this.bench = bench;
        this.slots = slots;
        BooleanSupplier savable = () -> bench.now().scene().entry() != null
                && (bench.now().isLive() || bench.now().isScrubbing());
        quickSave = bench.command("save", "Save", this::quickSave)
                .key("F5")
                .icon(Icons.SAVE)
                .help("Save this moment to the quick slot")
                .when(savable);
        quickLoad = bench.command("load", "Load", this::quickLoad)
                .key("F9")
                .icon(Icons.LOAD)
                .help("Load the quick slot");
        saveToSlot = bench.command("save-slot", "Save to a slot…", () -> saveThen(this::askForSlot))
                .key("shift F5")
                .when(savable);
        saveAs = bench.command("save-as", "Save to a file…", () -> saveThen(this::askForFile))
                .key("ctrl S")
                .when(savable);
        saveRecording = bench.command(
                        "save-recording",
                        "Save the recording…",
                        () -> bench.losses().saveRecording(() -> {}))
                .key("ctrl shift S")
                .when(() -> bench.now().kept().recording() != null);
        walk = bench.command("walk", "Walk through a load", this::walk)
                .key("ctrl L")
                .icon(Icons.WALK)
                .help("Save this moment in memory, load it, and go through that load one event at a time")
                .when(savable);
        walkLastLoad = bench.command("walk-last", "Replay the last load step by step", this::walkLastLoad)
                .key("ctrl shift L")
                .when(() -> bench.now().lastLoad() != null);
    }

    static String describe(Slots.Slot slot) {
        return slot.name() + "  –  "
                + (slot.scene().isEmpty() ? "damaged" : slot.scene() + " at " + Ui.time(slot.tick())) + ", "
                + WHEN.format(slot.savedAt());
    }

    static String describe(LoadOrder order) {
        return order == LoadOrder.NEVER ? "withheld" : order == LoadOrder.LATE ? "late (3 s)" : order.toString();
    }

    LoadOrder order() {
        return order;
    }

    void setOrder(LoadOrder chosen) {
        order = chosen;
        orderShown.accept(order);
    }

    /** Calls back with the order now, and whenever the user chooses one. */
    void onOrderChange(Consumer<LoadOrder> listener) {
        orderShown = listener;
        listener.accept(order);
    }

    /** Lists the slots as they are now. Only their first lines are parsed. */
    List<Slots.Slot> slotsNow() {
        try {
            return slots.list();
        } catch (BadInputException e) {
            bench.tell(Message.error(e));
            return List.of();
        }
    }

    void load(Slots.Slot slot) {
        bench.tasks()
                .run(
                        "Reading " + slot.name(),
                        progress -> Source.Saved.of(SaveDocument.read(slot.file()), bench.catalog()),
                        this::load);
    }

    void load(Source.Saved saved) {
        Ordering ordering = Ordering.of(order, saved.document().save());
        Runnable load = () -> bench.driver().leaveScene(session -> session.load(saved, ordering, false));
        if (saved.entry().id().equals(bench.now().scene().id())) {
            bench.unlessLost(bench.losses().byLoading(saved), load);
        } else {
            bench.losses().beforeLeaving(load);
        }
    }

    /** The quick slot is written and read on the scene's thread, so that a load straight after a save finds that save. */
    private void quickSave() {
        long tick = bench.viewing().tick();
        bench.driver()
                .ask(
                        "Saving",
                        (session, progress) -> {
                            Save save =
                                    session.save(Slots.QUICK, tick, progress).save();
                            slots.write(Slots.QUICK, save);
                            return save;
                        },
                        save -> confirm(save, "the slot " + Names.quote(Slots.QUICK)));
    }

    private void quickLoad() {
        if (bench.driver().isStuck()) {
            bench.tasks().run("Reading the quick save", progress -> readQuickSave(), this::load);
        } else {
            bench.driver().ask("Reading the quick save", (session, progress) -> readQuickSave(), this::load);
        }
    }

    private Source.Saved readQuickSave() {
        Path file = slots.fileOf(Slots.QUICK);
        if (!Files.exists(file)) {
            throw new BadInputException("There is no quick save yet. Press Save first.");
        }
        return Source.Saved.of(SaveDocument.read(file), bench.catalog());
    }

    /** The save is taken before any question is asked, since the scene plays on behind the dialog. */
    private void saveThen(Consumer<Save> askWhere) {
        long tick = bench.viewing().tick();
        bench.driver()
                .ask(
                        "Saving",
                        (session, progress) ->
                                session.save("The save", tick, progress).save(),
                        askWhere);
    }

    private void askForSlot(Save save) {
        String name = bench.dialogs()
                .askText("Save to a slot", "A name for the slot:", save.scene() + " at " + Ui.time(save.tick()))
                .orElse("");
        try {
            String slot = "slot " + Names.quote(name);
            if (!name.isEmpty()
                    && (!Files.exists(slots.fileOf(name)) || bench.dialogs().confirmOverwrite("The " + slot))) {
                write(() -> slots.write(name, save), () -> confirm(save, "the " + slot));
            }
        } catch (BadInputException e) {
            bench.tell(Message.error(e));
        }
    }

    private void askForFile(Save save) {
        bench.dialogs()
                .saveFile("Save to a file", "Timebox save", save.scene() + ".json")
                .ifPresent(file -> write(() -> SaveWriter.write(save, file), () -> {
                    bench.preferences().addRecentFile(file);
                    confirm(save, TextFiles.nameOf(file));
                }));
    }

    private void write(Runnable work, Runnable then) {
        bench.tasks()
                .run(
                        "Saving",
                        progress -> {
                            work.run();
                            return then;
                        },
                        Runnable::run);
    }

    private void confirm(Save save, String where) {
        bench.tell(Message.info("Frame " + save.tick() + " is saved to " + where + "."));
    }

    private void walk() {
        long tick = bench.viewing().tick();
        LoadOrder chosen = order;
        walkThrough((session, progress) -> {
            SaveDocument document = session.save("The save", tick, progress);
            walk(session, document, Ordering.of(chosen, document.save()));
        });
    }

    private void walkLastLoad() {
        SaveDocument last = Objects.requireNonNull(bench.now().lastLoad());
        walkThrough((session, progress) ->
                walk(session, last, session.player().take().origin().ordering()));
    }

    private void walkThrough(BiConsumer<Session, Progress> load) {
        bench.unlessLost(
                bench.now().kept().lostByLoading(), () -> bench.driver().work("Saving and loading", load));
    }

    private static void walk(Session session, SaveDocument save, Ordering ordering) {
        session.load(new Source.Saved(save, session.scene().requireEntry()), ordering, true);
    }
}
