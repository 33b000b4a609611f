package timebox.session;

import org.jspecify.annotations.Nullable;
import timebox.api.internal.DemoScript;
import timebox.script.ScriptRunner;
import timebox.timeline.TakePlayer;
import timebox.timeline.history.TakeId;

/**
 * What the scene thread is doing. Each case matches one of {@link SessionState}, and adds what only that thread may
 * use.
 */
sealed interface SimulationState {
    enum Playback {
        PAUSED,
        RUNNING,
        /** Running, and will pause after the next tick that has an event. */
        UNTIL_EVENT
    }

    /** A demo that is playing, the take that it began with, and its last caption. */
    record Demo(DemoScript script, ScriptRunner runner, TakeId firstTake, String caption) {}

    /** Returns the player of the current take, if there is one. */
    @Nullable
    TakePlayer player();

    SessionState describe(Pace pace);

    record Empty() implements SimulationState {
        @Override
        public @Nullable TakePlayer player() {
            return null;
        }

        @Override
        public SessionState describe(Pace pace) {
            return new SessionState.Empty();
        }
    }

    record Live(
            TakePlayer player, Playback playback, @Nullable Demo demo) implements SimulationState {
        @Override
        public SessionState describe(Pace pace) {
            boolean paused = playback == Playback.PAUSED;
            return new SessionState.Live(
                    paused,
                    paused ? 0 : pace.slowedTo(),
                    demo == null
                            ? null
                            : new SessionState.Narration(demo.script().title(), demo.caption()));
        }
    }

    record InsideLoad(TakePlayer player, Walk walk) implements SimulationState {
        @Override
        public SessionState describe(Pace pace) {
            return new SessionState.InsideLoad(walk);
        }
    }

    record Scrubbing(TakePlayer player) implements SimulationState {
        @Override
        public SessionState describe(Pace pace) {
            return new SessionState.Scrubbing();
        }
    }

    /** The player is null if the scene was stuck, since its thread still has it. */
    record Failed(@Nullable TakePlayer player) implements SimulationState {
        @Override
        public SessionState describe(Pace pace) {
            return new SessionState.Failed();
        }
    }
}
