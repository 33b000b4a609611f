package timebox.session;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import timebox.api.internal.DemoScript;
import timebox.catalog.SceneEntry;
import timebox.catalog.ScenePlayer;
import timebox.engine.Origin;
import timebox.export.Annotations;
import timebox.export.Clip;
import timebox.export.ClipFrame;
import timebox.export.ScriptFrames;
import timebox.frame.Frame;
import timebox.io.TextFiles;
import timebox.script.InputTrack;
import timebox.script.Script;
import timebox.script.ScriptRunner;
import timebox.session.async.Pending;
import timebox.timeline.Progress;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;

/** Writes what the window has open to a file: the frame under the playhead, a range of frames, or a whole demo. */
public final class Exporter {
    /** What is exported. */
    public sealed interface Subject {}

    /** Frames that exist already, and so need no scene. */
    private record Frames(Function<Progress, Clip> clip, Annotations shown) implements Subject {}

    /** One of the open scene's demos, played from its start with its captions. */
    public record Demo(DemoScript script) implements Subject {}

    /** Writes a clip in one format. */
    public interface Format {
        /** Writes the clip, which has these annotations to show. */
        void write(Clip clip, Annotations shown, Path file);
    }

    private final SceneQueue queue;
    private final BackgroundTasks tasks;
    private final Playhead playhead;
    private final Cues cues;
    private final Messages messages;

    Exporter(SceneQueue queue, BackgroundTasks tasks, Playhead playhead, Cues cues, Messages messages) {
        this.queue = queue;
        this.tasks = tasks;
        this.playhead = playhead;
        this.cues = cues;
        this.messages = messages;
    }

    /** Returns the frame under the playhead as it is now, with the ghost, the caption and the cue that it has. */
    public Subject thisFrame() {
        Frame frame = new Frame(playhead.tick(), playhead.picture(), playhead.inspection(), List.of());
        Frame ghost = playhead.ghost()
                .map(picture -> new Frame(frame.tick(), picture, frame.inspection(), List.of()))
                .orElse(null);
        String caption = Caption.of(playhead).map(Caption::text).orElse("");
        ClipFrame shot = new ClipFrame(
                0, frame, ghost, caption, false, List.of(), cues.showing().orElse(null));
        Clip clip = new Clip(
                0,
                (every, sink) -> sink.accept(shot),
                Clip.ghostLabel(playhead.snapshot().takes()));
        return new Frames(progress -> clip, new Annotations(!caption.isEmpty(), ghost != null, shot.cue() != null));
    }

    /** Returns recorded frames of the shown take and of those that it was loaded from, as they are now. */
    public Subject range(long first, long last) {
        TakeTree takes = playhead.snapshot().takes();
        boolean saves =
                !takes.marks().isEmpty() || takes.current().map(TakeNode::load).isPresent();
        return new Frames(
                progress -> Clip.of(takes, List.of(), first, last, progress),
                new Annotations(false, takes.ghost().isPresent(), saves));
    }

    public Pending<?> write(Subject subject, Format format, Path file) {
        String title = "Exporting " + TextFiles.nameOf(file);
        Pending<?> written;
        if (subject instanceof Frames frames) {
            written = tasks.run(title, progress -> format.write(frames.clip().apply(progress), frames.shown(), file));
        } else {
            DemoScript demo = ((Demo) subject).script();
            written = queue.run(
                    title,
                    (simulation, progress) -> simulation.replay(
                            () -> format.write(play(demo, simulation, progress), Annotations.ALL, file)));
        }
        return written.thenRun(() -> messages.post(Message.info("Exported to " + file + ".")));
    }

    private static Clip play(DemoScript demo, Simulation simulation, Progress progress) {
        SceneEntry scene = simulation.scene().requireEntry();
        ScenePlayer host =
                ScenePlayer.afresh(scene, Origin.fresh(scene.id(), DemoHost.optionsFor(demo, simulation), 1));
        Script script = Script.of(demo);
        long ticks = script.ticks();
        return new Clip(ticks, (every, sink) -> {
            ScriptFrames frames =
                    ScriptFrames.listenTo(host, new ScriptFrames.Selection(0, ticks, every), Annotations.ALL, sink);
            ScriptRunner.of(host, script, InputTrack.EMPTY).play(ticks, played -> {
                progress.report(played, ticks);
                return true;
            });
            frames.finish();
        });
    }
}
