package timebox.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import timebox.catalog.Catalog;
import timebox.engine.Input;
import timebox.frame.Inspection;
import timebox.save.Slots;
import timebox.session.async.Pending;
import timebox.timeline.format.KeptRecordings;
import timebox.timeline.history.TakeNode;

/** Works a session as the window does, with no window and no real time. It also plays the user who is asked questions. */
final class SessionDriver implements Questions, SaveDisplay<String>, AutoCloseable {
    final FakeEnvironment time = new FakeEnvironment();
    final Messages messages = new Messages(time);
    final Catalog catalog = Catalog.open(List.of());
    final Session session;
    final Playhead playhead;
    final Transport transport;
    final Recordings recordings;
    final Takes takes;
    final Saves saves;
    final Scenes scenes;
    final Path recordingFile;
    final List<String> saveStatuses = new ArrayList<>();
    String shownSave = "";

    /** The save that the changes in the last one were marked against, or null. */
    String markedAgainst;

    boolean discardsEdits;
    Choice aboutTakes = Choice.CANCEL;
    final List<String> askedAboutTakes = new ArrayList<>();

    private final List<Throwable> uncaught = new ArrayList<>();
    private final Thread.UncaughtExceptionHandler usualHandler =
            Thread.currentThread().getUncaughtExceptionHandler();

    /** Opens a scene's id or a file, with the slots and settings in a folder. */
    SessionDriver(Path home, Object source) {
        Thread.currentThread().setUncaughtExceptionHandler((thread, thrown) -> uncaught.add(thrown));
        recordingFile = home.resolve("kept.timebox");
        session = new Session(
                time.environment(),
                catalog,
                new Slots(home.resolve("saves")),
                KeptRecordings.in(home),
                new Preferences(home.resolve("window.properties")),
                messages,
                this);
        playhead = session.playhead();
        transport = session.transport();
        recordings = session.recordings();
        takes = session.takes();
        saves = session.saves();
        scenes = session.scenes();
        messages.onMessage(
                message -> assertThat(message.text()).as(message.detail()).doesNotContain("Timebox itself has failed"));
        session.feedSavesTo(this);
        scenes.openFirst(Optional.of(source.toString()));
    }

    Snapshot now() {
        return playhead.snapshot();
    }

    long tick() {
        return playhead.tick();
    }

    TakeNode take() {
        return now().takes().current().orElseThrow();
    }

    /** Returns the text of the message that is showing, or "". */
    String message() {
        return messages.showing().map(Message::text).orElse("");
    }

    String banner() {
        return playhead.picture().overlay().banner();
    }

    Inspection.Machine machine() {
        return playhead.inspection().machines().get(0);
    }

    void play(int ticks) {
        time.runTicks(ticks);
    }

    void playUntilPaused() {
        for (int ticks = 0; now().isRunning(); ticks++) {
            assertThat(ticks).as("ticks with no pause").isLessThan(5000);
            play(1);
        }
    }

    /** Presses Record, plays, and presses Stop. */
    void recordFor(int ticks) {
        recordings.record();
        play(ticks);
        recordings.stop();
    }

    void press(String label) {
        transport.sendNow(new Input.Press(label));
    }

    void open(String scene) {
        scenes.open(catalog.require(scene));
    }

    void reset() {
        scenes.restart(Map.of());
    }

    void playDemo(String name) {
        scenes.play(now().scene().info().demos().stream()
                .filter(demo -> demo.name().equals(name))
                .findFirst()
                .orElseThrow());
    }

    /** Returns the result of an operation, which must have succeeded. */
    static <T> T resultOf(Pending<T> pending) {
        List<T> results = new ArrayList<>();
        pending.thenAccept(results::add);
        assertThat(results).hasSize(1);
        return results.get(0);
    }

    @Override
    public Choice saveTakes(String problem) {
        askedAboutTakes.add(problem);
        return aboutTakes;
    }

    @Override
    public boolean discardEdit() {
        return discardsEdits;
    }

    @Override
    public Optional<Path> recordingFile(String suggestedName) {
        return Optional.of(recordingFile);
    }

    @Override
    public String prepare(String text, String earlier) {
        markedAgainst = earlier;
        return text;
    }

    @Override
    public void show(String save, String status, boolean loadable) {
        shownSave = save;
        saveStatuses.add(status);
    }

    /** Closes the session, and fails if any callback has thrown. */
    @Override
    public void close() {
        session.close();
        Thread.currentThread().setUncaughtExceptionHandler(usualHandler);
        assertThat(uncaught).isEmpty();
    }
}
