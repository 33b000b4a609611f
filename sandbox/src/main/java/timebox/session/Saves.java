package timebox.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import timebox.api.LoadOrder;
import timebox.catalog.Catalog;
import timebox.catalog.Source;
import timebox.engine.Ordering;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.frame.Event;
import timebox.frame.Frame;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.io.TextFiles;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.save.SaveWriter;
import timebox.save.Slots;
import timebox.session.async.Pending;
import timebox.timeline.Progress;

/** Saving and loading: slots, files, edited saves, and the walk through a load. */
public final class Saves {
    /** What messages call the text that is passed to {@link #loadEdited}. */
    public static final String EDITED = "The edited save";

    private final SceneQueue queue;
    private final BackgroundTasks tasks;
    private final Playhead playhead;
    private final UnsavedWorkGuard guard;
    private final Catalog catalog;
    private final Slots slots;
    private final Preferences preferences;
    private final Messages messages;
    private final Listeners orderListeners = new Listeners();
    private LoadOrder order = LoadOrder.HOLDERS_FIRST;

    Saves(
            SceneQueue queue,
            BackgroundTasks tasks,
            Playhead playhead,
            UnsavedWorkGuard guard,
            Catalog catalog,
            Slots slots,
            Preferences preferences,
            Messages messages) {
        this.queue = queue;
        this.tasks = tasks;
        this.playhead = playhead;
        this.guard = guard;
        this.catalog = catalog;
        this.slots = slots;
        this.preferences = preferences;
        this.messages = messages;
    }

    /** Returns the order in which the next load does its steps. */
    public LoadOrder order() {
        return order;
    }

    public void setOrder(LoadOrder chosen) {
        order = chosen;
        orderListeners.fire();
    }

    public void onOrderChange(Runnable listener) {
        orderListeners.add(listener);
    }

    // Saving.

    /**
     * Saves the moment under the playhead in memory. Do this before asking where to write it, as the scene plays on.
     */
    public Pending<Save> saveNow() {
        long tick = playhead.tick();
        return queue.call(
                "Saving",
                (simulation, progress) ->
                        simulation.save("The save", tick, progress).save());
    }

    /** Saves a recorded frame in memory, or the live run if nothing is being scrubbed. It leaves no mark. */
    public Pending<Save> saveFrame(long tick) {
        return queue.call(
                "Replaying to frame " + tick,
                (simulation, progress) -> simulation.runAt(tick, progress).save());
    }

    /** Saves to the quick slot. It is written on the scene thread, so that a load straight afterwards finds it. */
    public Pending<?> quickSave() {
        long tick = playhead.tick();
        return queue.call("Saving", (simulation, progress) -> {
                    Save save = simulation.save(Slots.QUICK, tick, progress).save();
                    slots.write(Slots.QUICK, save);
                    return save;
                })
                .thenAccept(save -> confirm(save, "the slot " + Names.quote(Slots.QUICK)));
    }

    /** Returns whether a slot is in use, or refuses a name that no slot can have. */
    public boolean hasSlot(String name) {
        return Files.exists(slots.fileOf(name));
    }

    public Pending<?> writeToSlot(Save save, String name) {
        return tasks.run("Saving", progress -> slots.write(name, save))
                .thenRun(() -> confirm(save, "the slot " + Names.quote(name)));
    }

    public Pending<?> writeToFile(Save save, Path file) {
        return tasks.run("Saving", progress -> SaveWriter.write(save, file)).thenRun(() -> {
            preferences.addRecentFile(file);
            confirm(save, TextFiles.nameOf(file));
        });
    }

    /** Lists the slots as they are now. Only their first lines are parsed. */
    public List<Slots.Slot> slots() {
        try {
            return slots.list();
        } catch (BadInputException e) {
            messages.post(Message.error(e));
            return List.of();
        }
    }

    // Loading.

    /** Loads the quick slot. It is read on the scene thread, after any save that waits there, unless that is stuck. */
    public Pending<?> quickLoad() {
        String title = "Reading the quick save";
        Pending<Source.Saved> read = queue.stuckAt().isPresent()
                ? tasks.call(title, progress -> readQuickSave())
                : queue.call(title, (simulation, progress) -> readQuickSave());
        return read.thenCompose(this::load);
    }

    public Pending<?> load(Slots.Slot slot) {
        return tasks.call(
                        "Reading " + slot.name(), progress -> Source.Saved.of(SaveDocument.read(slot.file()), catalog))
                .thenCompose(this::load);
    }

    public Pending<?> load(Example example) {
        return tasks.call("Opening " + example.name(), progress -> Source.Saved.of(example.read(), catalog))
                .thenCompose(this::load);
    }

    /** Loads the text of a save. If it is refused, nothing changes and the caller has to show the error. */
    public Pending<?> loadEdited(String text) {
        return tasks.callQuietly(
                        "Reading the edited save",
                        progress -> Source.Saved.of(SaveDocument.parse(EDITED, text), catalog))
                .thenCompose(saved -> submitLoad(Job.Kind.QUIET, "Loading the edited save", saved))
                .onFailure(error -> {
                    if (!(error instanceof BadInputException || error instanceof SceneFailure)) {
                        messages.post(
                                Message.error(error)); // It is Timebox's own fault, so the console needs its trace.
                    }
                });
    }

    /** Has the session ask before it leaves the run while the save is being edited, and then drop the edit. */
    public void protectEdit(BooleanSupplier isEditing, Runnable drop) {
        guard.protectEdit(isEditing, drop);
    }

    /** Saves the moment under the playhead in memory, loads it, and pauses to step through that load. */
    public Pending<?> walkThroughLoad() {
        long tick = playhead.tick();
        LoadOrder chosen = order;
        return walk((simulation, progress) -> {
            SaveDocument save = simulation.save("The save", tick, progress);
            RunStarter.walkThroughLoad(simulation, save, Ordering.of(chosen, save.save()));
        });
    }

    /** Does the load that began this run again, and pauses to step through it. */
    public Pending<?> walkThroughLastLoad() {
        return walk((simulation, progress) -> Optional.ofNullable(
                        simulation.info().lastLoad())
                .ifPresent(save -> RunStarter.walkThroughLoad(
                        simulation, save, simulation.player().take().origin().ordering())));
    }

    /** Pauses to step through this run's last change of level. Play then goes on from where it was. */
    public Pending<?> walkThroughLevelChange() {
        return walk((simulation, progress) -> {
            Run run = simulation.player().run();
            if (!simulation.isLive() || run.lastLevelChange().isEmpty()) {
                throw new BadInputException(
                        "The level has not changed since this run was started, loaded or resumed. Go to another level first.");
            }
            simulation.beginWalk(Walk.of(SaveDocument.of("The save", run.save()), run.lastLevelChange()));
        });
    }

    Pending<?> load(Source.Saved saved) {
        Pending<?> allowed = isOfTheOpenScene(saved) ? Pending.done() : guard.allowLeaving();
        return allowed.thenCompose(unused -> submitLoad(Job.Kind.REPLACES_RUN, "Opening", saved));
    }

    private Pending<?> submitLoad(Job.Kind kind, String title, Source.Saved saved) {
        Ordering ordering = Ordering.of(order, saved.document().save());
        return queue.run(kind, title, (simulation, progress) -> {
            RunStarter.load(simulation, saved, ordering, false);
            simulation.setDemo(null);
            simulation.setPaused(!simulation.isRunning()); // This ends a play to the next event.
            Frame first = simulation.recent().frame();
            if (first.journal().stream().noneMatch(entry -> entry.event() instanceof Event.Notice)) {
                simulation.tell(Message.info("Loaded, at frame " + first.tick() + "."));
            }
        });
    }

    private Pending<?> walk(BiConsumer<Simulation, Progress> load) {
        return queue.run("Saving and loading", load);
    }

    private Source.Saved readQuickSave() {
        if (!hasSlot(Slots.QUICK)) {
            throw new BadInputException("There is no quick save yet. Press Save first.");
        }
        return Source.Saved.of(SaveDocument.read(slots.fileOf(Slots.QUICK)), catalog);
    }

    private boolean isOfTheOpenScene(Source.Saved saved) {
        return saved.entry().id().equals(playhead.snapshot().scene().id());
    }

    private void confirm(Save save, String where) {
        messages.post(Message.info("Frame " + save.tick() + " is saved to " + where + "."));
    }
}
