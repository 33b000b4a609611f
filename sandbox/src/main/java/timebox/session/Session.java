package timebox.session;

import java.time.Duration;
import timebox.catalog.Catalog;
import timebox.save.Slots;
import timebox.session.async.Alarm;
import timebox.session.async.Clock;
import timebox.session.async.Environment;
import timebox.timeline.format.KeptRecordings;

/** Makes the parts of a session and connects them. Give each panel only the parts that it uses. */
public final class Session implements AutoCloseable {
    private static final Duration SETTINGS_STORED_AFTER = Duration.ofMillis(500);

    private final Playhead playhead;
    private final Selection selection;
    private final BackgroundTasks tasks;
    private final SceneQueue queue;
    private final Transport transport;
    private final RecordingFiles recordingFiles;
    private final TakeKeeper keeper;
    private final Recordings recordings;
    private final Takes takes;
    private final RewindKey rewindKey;
    private final TakeComparison comparison;
    private final Cues cues;
    private final Saves saves;
    private final Scenes scenes;
    private final Audits audits;
    private final SaveLabs saveLabs;
    private final Marking marking;
    private final Panels panels = new Panels();
    private final Fields fields;
    private final Why why;
    private final FieldPlots fieldPlots;
    private final SceneSources sources;
    private final Transitions transitions;
    private final Lessons lessons;
    private final Exporter exporter;
    private final Clock clock;

    public Session(
            Environment environment,
            Catalog catalog,
            Slots slots,
            KeptRecordings kept,
            Preferences preferences,
            Messages messages,
            Questions questions) {
        clock = environment.clock();
        playhead = new Playhead(clock, messages);
        cues = new Cues(clock, playhead);
        selection = new Selection(playhead);
        tasks = new BackgroundTasks(environment, messages);
        comparison = new TakeComparison(playhead, tasks);
        queue = new SceneQueue(environment, tasks, messages, playhead::show);
        queue.set("cursor", simulation -> simulation.setCursor(playhead::cursor));
        recordingFiles = new RecordingFiles(queue, tasks, playhead, questions, preferences, messages);
        keeper = new TakeKeeper(clock, kept, tasks, playhead, messages);
        UnsavedWorkGuard guard = new UnsavedWorkGuard(playhead, questions, keeper, recordingFiles);
        recordings = new Recordings(queue, playhead);
        takes = new Takes(queue, playhead, recordings);
        rewindKey = new RewindKey(queue, playhead);
        transport = new Transport(queue, playhead, recordings);
        saves = new Saves(queue, tasks, playhead, guard, catalog, slots, preferences, messages);
        SceneOpener opener = new SceneOpener(queue, guard, keeper);
        HotReload hotReload = new HotReload(environment, tasks, playhead, catalog, opener, messages);
        audits = new Audits(environment.ui(), queue, playhead, selection);
        saveLabs = new SaveLabs(queue, playhead, recordings);
        marking = new Marking(tasks, playhead);
        fields = new Fields(clock, queue, tasks, playhead);
        why = new Why(playhead, fields, recordings, takes);
        exporter = new Exporter(queue, tasks, playhead, cues, messages);
        LessonPanels lessonPanels = new LessonPanels(playhead, panels, selection, fields, why, audits, messages);
        lessons = new Lessons(
                new LessonFiles(environment, tasks, queue, catalog, preferences, messages),
                new LessonPlayback(queue, playhead, catalog, lessonPanels),
                playhead,
                guard,
                preferences,
                messages);
        scenes = new Scenes(opener, hotReload, saves, lessons, tasks, playhead, catalog, preferences, messages);
        fieldPlots = new FieldPlots(playhead, fields);
        sources = new SceneSources(playhead, tasks, catalog, hotReload, panels, preferences.beside("copies"));
        transitions = new Transitions(playhead, tasks);
        Alarm storeSettings = new Alarm(clock, () -> tasks.run("", progress -> preferences.store()));
        preferences.onChange(() -> storeSettings.setIfIdle(SETTINGS_STORED_AFTER));
    }

    public Playhead playhead() {
        return playhead;
    }

    public Selection selection() {
        return selection;
    }

    public BackgroundTasks tasks() {
        return tasks;
    }

    public SceneQueue queue() {
        return queue;
    }

    public Transport transport() {
        return transport;
    }

    public Recordings recordings() {
        return recordings;
    }

    public Takes takes() {
        return takes;
    }

    public TakeComparison comparison() {
        return comparison;
    }

    public Cues cues() {
        return cues;
    }

    public RewindKey rewindKey() {
        return rewindKey;
    }

    public RecordingFiles recordingFiles() {
        return recordingFiles;
    }

    public Saves saves() {
        return saves;
    }

    public Scenes scenes() {
        return scenes;
    }

    public Exporter exporter() {
        return exporter;
    }

    public Lessons lessons() {
        return lessons;
    }

    public Audits audits() {
        return audits;
    }

    public SaveLabs saveLabs() {
        return saveLabs;
    }

    public Marking marking() {
        return marking;
    }

    public Panels panels() {
        return panels;
    }

    public Fields fields() {
        return fields;
    }

    public Why why() {
        return why;
    }

    public FieldPlots fieldPlots() {
        return fieldPlots;
    }

    public SceneSources sources() {
        return sources;
    }

    public Transitions transitions() {
        return transitions;
    }

    /** Keeps a display supplied with the save of the moment under the playhead. */
    public <D> void feedSavesTo(SaveDisplay<D> display) {
        playhead.onChange(new SaveFeed<>(clock, queue, tasks, playhead, display)::playheadChanged);
    }

    /** Returns what makes background analyses of the current recording, such as plots. */
    public RecordingAnalysis.Factory analyses() {
        return new RecordingAnalysis.Factory(clock, tasks, playhead);
    }

    @Override
    public void close() {
        lessons.close();
        scenes.close();
        keeper.close();
        cues.close();
        playhead.close();
        tasks.close();
        queue.close();
    }
}
