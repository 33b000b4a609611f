package timebox.ui.timeline;

import java.util.function.BooleanSupplier;
import timebox.session.Playhead;
import timebox.session.Recordings;
import timebox.session.RewindKey;
import timebox.session.Snapshot;
import timebox.session.Transport;
import timebox.timeline.Recording;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.Dialogs;
import timebox.ui.kit.Icons;

/** What the user can do with time. The toolbar, the timeline, the menus and the keyboard share these. */
public final class TimeCommands {
    public final Command playPause;
    public final Command step;
    public final Command stepBack;

    public final Command playBackwards;
    public final Command toStart;
    public final Command toEnd;
    public final Command nextEvent;
    public final Command previousEvent;
    public final Command record;
    public final Command rewind;
    public final Command resume;
    public final Command bookmark;
    public final Command holdToRewind;
    final Command playForwards;

    private final Playhead playhead;
    private final Recordings recordings;
    private final Dialogs dialogs;

    public TimeCommands(
            Commands commands,
            Playhead playhead,
            Transport transport,
            Recordings recordings,
            RewindKey rewindKey,
            Dialogs dialogs) {
        this.playhead = playhead;
        this.recordings = recordings;
        this.dialogs = dialogs;
        BooleanSupplier scrubbing = () -> now().isScrubbing();
        BooleanSupplier movable = () -> now().isScrubbing() || now().isLive();
        playPause = commands.add("play-pause", "Pause or play", transport::playOrPause)
                .key("SPACE")
                .help("Pause or play")
                .when(movable)
                .onRefresh(command -> command.text(playhead.isMoving() ? "Pause" : "Play")
                        .icon(playhead.isMoving() ? Icons.PAUSE : Icons.PLAY));
        step = commands.add("step", "Step", () -> transport.step(1))
                .key("RIGHT")
                .icon(Icons.STEP)
                .help("One frame on")
                .when(movable);
        stepBack = commands.add("step-back", "Step back", () -> transport.step(-1))
                .key("LEFT")
                .icon(Icons.STEP_BACK)
                .help("One frame back")
                .when(() -> now().isScrubbing() || now().walk().isPresent());
        playForwards = commands.add("play-forwards", "Play the recording", () -> playhead.togglePlay(1))
                .help("Play the recording, or stop")
                .when(scrubbing)
                .onRefresh(command -> command.icon(playhead.direction() > 0 ? Icons.PAUSE : Icons.PLAY));
        playBackwards = commands.add("play-backwards", "Play backwards", () -> playhead.togglePlay(-1))
                .key("shift SPACE")
                .when(scrubbing)
                .onRefresh(command -> command.icon(playhead.direction() < 0 ? Icons.PAUSE : Icons.PLAY_BACK));
        toStart = commands.add("to-start", "First frame", () -> playhead.seek(0))
                .key("HOME")
                .when(scrubbing);
        toEnd = commands.add("to-end", "Last frame", () -> playhead.seek(Long.MAX_VALUE))
                .key("END")
                .when(scrubbing);
        nextEvent = commands.add("next-event", "Next event", transport::nextEvent)
                .key("PAGE_DOWN")
                .icon(Icons.NEXT_EVENT)
                .when(movable);
        previousEvent = commands.add("previous-event", "Previous event", transport::previousEvent)
                .key("PAGE_UP")
                .icon(Icons.PREVIOUS_EVENT)
                .when(movable);
        record = commands.add("record", "Record or stop", this::recordOrStop)
                .key("ctrl R")
                .help("Start or stop recording")
                .when(() -> now().isLive())
                .onRefresh(command -> command.text(now().isRecording() ? "Recording… Stop" : "Record")
                        .icon(now().isRecording() ? Icons.STOP : Icons.RECORD));
        rewind = commands.add("rewind", "Rewind the run so far", recordings::rewind)
                .key("ctrl shift R")
                .icon(Icons.REWIND)
                .help("Forgot to record? This rebuilds the whole run from its inputs")
                .when(recordings::canRewind);
        resume = commands.add("resume", "Resume from here", recordings::resume)
                .key("ctrl ENTER")
                .help("Go on from this frame as a new take. The old future stays, and is the ghost")
                .when(scrubbing);
        bookmark = commands.add("bookmark", "Bookmark this frame…", this::bookmark)
                .key("ctrl B")
                .icon(Icons.BOOKMARK)
                .when(() -> now().recording().isPresent());
        holdToRewind = commands.add("hold-to-rewind", "Go back in time while held", rewindKey::toggle)
                .key("BACK_SPACE")
                .when(rewindKey::isPossible);
    }

    private Snapshot now() {
        return playhead.snapshot();
    }

    private void recordOrStop() {
        if (now().isRecording()) {
            recordings.stop();
        } else {
            recordings.record();
        }
    }

    private void bookmark() {
        long tick = playhead.tick();
        dialogs.askText("Bookmark", "A name for frame " + tick + ":", "")
                .ifPresent(name -> recordings.addBookmark(new Recording.Bookmark(name, tick)));
    }
}
