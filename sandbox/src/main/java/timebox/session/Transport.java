package timebox.session;

import timebox.engine.Input;

/**
 * Plays, pauses and steps whatever is shown (the live run, a recording or a load), and sends inputs to the live run.
 */
public final class Transport {
    private final SceneQueue queue;
    private final Playhead playhead;
    private final Recordings recordings;

    Transport(SceneQueue queue, Playhead playhead, Recordings recordings) {
        this.queue = queue;
        this.playhead = playhead;
        this.recordings = recordings;
    }

    public void playOrPause() {
        if (playhead.snapshot().isScrubbing()) {
            playhead.togglePlay(playhead.direction() < 0 ? -1 : 1);
        } else {
            setPaused(playhead.snapshot().isRunning());
        }
    }

    public void pause() {
        playhead.stop();
        setPaused(true);
    }

    /** Goes one frame or one step of a load on, or with -1 back. A live run can only go on. */
    public void step(int direction) {
        Snapshot now = playhead.snapshot();
        if (now.walk().isPresent()) {
            playhead.walk().move(direction);
        } else if (now.isScrubbing()) {
            playhead.seek(playhead.tick() + direction);
        } else {
            queue.run(Simulation::step);
        }
    }

    /** Goes to the next event. It also continues a walk or a demo, because a presenter's remote has only two keys. */
    public void nextEvent() {
        Snapshot now = playhead.snapshot();
        if (now.isScrubbing()) {
            playhead.stepEvent(1);
        } else if (!playhead.walk().isAtEnd()) {
            playhead.walk().move(1);
        } else if (now.walk().isPresent() || now.narration().isPresent()) {
            setPaused(false);
        } else {
            queue.run(simulation -> simulation.setPlayback(SimulationState.Playback.UNTIL_EVENT));
        }
    }

    public void previousEvent() {
        if (playhead.snapshot().walk().isPresent()) {
            playhead.walk().move(-1);
        } else {
            recordings.startScrubbing().thenRun(() -> playhead.stepEvent(-1));
        }
    }

    /** Ends the walk, the demo or the look at one event, and leaves the run as it is. */
    public void closeCaption() {
        playhead.stop();
        queue.run(Simulation::endNarration);
    }

    /** Sets how fast time passes, where 1 is real time. */
    public void setSpeed(double speed) {
        playhead.setSpeed(speed);
        queue.set("speed", simulation -> simulation.pace().setSpeed(speed));
    }

    /** Sets whether snapshots hold the live run's contact points, which cost time to collect. */
    public void setWithContacts(boolean on) {
        queue.set("contacts", simulation -> simulation.setWithContacts(on));
    }

    /** Sends an input for the live run's next tick. */
    public void send(Input input) {
        queue.run(simulation -> send(simulation, input));
    }

    /** Sends an input, and if the run is paused plays the tick in which it takes effect. */
    public void sendNow(Input input) {
        queue.run(simulation -> {
            send(simulation, input);
            if (!simulation.isRunning()) {
                simulation.endNarration();
                simulation.step();
            }
        });
    }

    private void setPaused(boolean paused) {
        queue.run(simulation -> simulation.setPaused(paused));
    }

    private static void send(Simulation simulation, Input input) {
        // The pointer passes over the canvas, and a key that went down earlier comes up, with no wish to break off.
        boolean passing = input instanceof Input.MovePointer || (input instanceof Input.MoveKey key && !key.down());
        if (simulation.isLive()
                && !(passing && simulation.autopilot().progress().isInControl())) {
            simulation.autopilot().handOver();
            simulation.player().send(input);
        }
    }
}
