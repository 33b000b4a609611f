package timebox.timeline;

import java.util.function.Supplier;
import timebox.api.ScenePlugin;

/**
 * The time player. While it records, each tick adds a frame with every object's position, rotation and scale. Once it
 * is stopped there is no run, so physics is off, and {@link Recording#frame} shows any of those frames.
 */
final class TimePlayer {
    sealed interface State {}

    record Playing(LiveRun live) implements State {}

    record RecordingFrames(LiveRun live, Recorder recorder) implements State {}

    record Scrubbing(Recording recording, Replayer replayer) implements State {}

    private State state;

    TimePlayer(State first) {
        state = first;
    }

    State state() {
        return state;
    }

    void step() {
        if (state instanceof Playing playing) {
            playing.live().step(run -> {});
        } else if (state instanceof RecordingFrames recording) {
            recording.live().step(recording.recorder()::add);
            recording.recorder().keepWithinBudget(recording.live()::take);
        } else if (state instanceof Scrubbing) {
            throw new IllegalStateException("physics is off while scrubbing");
        }
    }

    void record(long budgetBytes) {
        if (state instanceof Playing playing) {
            state = new RecordingFrames(
                    playing.live(), new Recorder(playing.live().run(), budgetBytes));
        } else if (state instanceof RecordingFrames held && !held.recorder().holdsAll()) {
            state = new RecordingFrames(held.live(), new Recorder(held.live().run(), budgetBytes));
        }
    }

    void stop(Supplier<ScenePlugin> scenes) {
        if (state instanceof RecordingFrames recording) {
            Recording frames = recording.recorder().snapshot(recording.live().take());
            state = new Scrubbing(
                    frames, new Replayer(scenes, frames, recording.live().runUnlessFailed()));
        }
    }

    /** Records on from a frame. Its poses are rounded, so the exact run comes from playing the inputs again. */
    void resume(long tick, long budgetBytes, Progress progress) {
        if (state instanceof Scrubbing scrubbing) {
            LiveRun live = LiveRun.resumed(scrubbing.replayer(), tick, progress);
            state = new RecordingFrames(live, new Recorder(live.run(), budgetBytes, scrubbing.recording()));
        }
    }
}
