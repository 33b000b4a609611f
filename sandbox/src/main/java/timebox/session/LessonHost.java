package timebox.session;

import java.util.List;
import timebox.engine.Ordering;
import timebox.save.SaveDocument;
import timebox.script.Step;
import timebox.timeline.history.TakeId;

/** Lets the script runner play a lesson's steps in the simulation, and holds what they say. */
final class LessonHost extends DemoHost {
    private final Simulation simulation;
    private boolean walks;
    private boolean paused;
    private boolean captionIsUnseen;
    private String caption = "";
    private String failure = "";

    LessonHost(Simulation simulation, List<TakeId> counterparts) {
        super(simulation, counterparts);
        this.simulation = simulation;
    }

    /** Says whether the next load waits for the user to step through it. */
    void setWalks(boolean on) {
        walks = on;
    }

    /** Returns whether the runner has stopped at a caption since this was last asked. */
    boolean takePause() {
        boolean was = paused;
        paused = false;
        return was;
    }

    String caption() {
        return caption;
    }

    /** Removes the caption and returns true. If nobody has had a tick to read it, keeps it and returns false, once. */
    boolean endCaption() {
        boolean ends = !captionIsUnseen;
        caption = ends ? "" : caption;
        captionIsUnseen = false;
        return ends;
    }

    /** Returns the message of the first {@code expect} step that has failed, or "". */
    String failure() {
        return failure;
    }

    @Override
    public void ticked() {
        captionIsUnseen = false;
    }

    @Override
    public void load(SaveDocument save, Step.Load step) {
        if (walks) {
            RunStarter.walkThroughLoad(simulation, save, Ordering.of(step.order(), save.save()));
            simulation.player().keepHeldInputs();
            showCounterpart();
        } else {
            super.load(save, step);
        }
    }

    @Override
    public boolean say(Step.Say step) {
        caption = step.caption();
        paused = step.pause();
        captionIsUnseen = !paused;
        return paused;
    }

    @Override
    public void expectationFailed(String message) {
        failure = failure.isEmpty() ? message : failure;
    }
}
