package timebox.session;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import timebox.catalog.Catalog;
import timebox.engine.SceneFailure;
import timebox.io.BadInputException;
import timebox.lesson.Action;
import timebox.lesson.Plan;
import timebox.script.InputTrack;
import timebox.script.Script;
import timebox.script.ScriptRunner;
import timebox.session.LessonProgress.Phase;
import timebox.timeline.Progress;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;

/**
 * Plays a lesson's actions in the simulation, on the scene thread. It only goes forwards. To go back, or once the user
 * has changed the run, a new pilot plays again from the last start of a scene, so each place has one picture.
 */
final class LessonPilot implements Autopilot {
    /** Asks for the actions before one place to be played out of sight, and then those up to another in view. */
    record Request(int number, Plan plan, int from, int to) {}

    /** A run that the lesson has started. */
    private record Started(LessonHost host, ScriptRunner runner, TakeId firstTake) {}

    private final Simulation simulation;
    private final Catalog catalog;
    private Request request;
    private int place;
    private int target;
    private Phase phase = Phase.DONE;
    private @Nullable Started run;
    private long rewoundTo = -1;
    private String error = "";
    private Simulation.Condition leftAs;

    private LessonPilot(Simulation simulation, Catalog catalog, Request request, int place) {
        this.simulation = simulation;
        this.catalog = catalog;
        this.request = request;
        this.place = place;
        leftAs = simulation.condition();
    }

    /** Plays a request. The lesson must have started a scene by the request's last place. */
    static void play(Simulation simulation, Catalog catalog, Request request, Progress progress) {
        int start = firstNeeded(request);
        LessonPilot pilot = simulation.autopilot() instanceof LessonPilot last && last.canGoOn(request, start)
                ? last
                : new LessonPilot(simulation, catalog, request, start);
        simulation.setAutopilot(pilot);
        pilot.request = request;
        pilot.act(() -> {
            pilot.playUnseen(request.from(), progress);
            pilot.target = request.to();
            pilot.goOn();
        });
    }

    /** Plays at once up to the next wait, or goes on from a wait. Does nothing if the phase is no longer this one. */
    static void next(Simulation simulation, Phase expected, Progress progress) {
        if (simulation.autopilot() instanceof LessonPilot pilot
                && pilot.progress().phase() == expected) {
            pilot.act(expected == Phase.PLAYING ? () -> pilot.skipToWait(progress) : pilot::goOn);
        }
    }

    @Override
    public boolean tick() {
        noticeChanges();
        if (phase == Phase.PLAYING) {
            act(this::playTick);
        } else if (phase == Phase.PAUSED) {
            act(this::goOn);
        } else {
            handOver();
        }
        return phase != Phase.HANDED_OVER;
    }

    @Override
    public void handOver() {
        if (phase != Phase.HANDED_OVER
                && run != null
                && simulation.isLive()
                && simulation.condition().isSameRun(leftAs)) {
            run.runner().inputsOnLeaving().forEach(simulation.player()::send);
        }
        phase = Phase.HANDED_OVER;
    }

    @Override
    public LessonProgress progress() {
        noticeChanges();
        String caption = run == null ? "" : run.host().caption();
        String problem = run == null || !error.isEmpty() ? error : run.host().failure();
        return new LessonProgress(request.number(), phase, place, caption, rewoundTo, problem);
    }

    /** Returns the start of the run that is on show when the request's first visible tick is played. */
    private static int firstNeeded(Request request) {
        List<Action> actions = request.plan().actions();
        int first = request.from();
        while (first < request.to()
                && (actions.get(first) instanceof Action.Show
                        || actions.get(first) instanceof Action.Leave
                        || (actions.get(first) instanceof Action.Start start && start.beside() == null))) {
            first++;
        }
        return request.plan().lastStartBefore(first).orElseThrow();
    }

    private boolean canGoOn(Request next, int start) {
        return progress().isInControl() && next.plan().equals(request.plan()) && place > start && place <= next.from();
    }

    private void noticeChanges() {
        if (!simulation.condition().equals(leftAs)) {
            handOver();
        }
    }

    /**
     * Makes a change to the simulation. If a step is refused or the scene throws, the lesson stops playing there and
     * keeps the error. If the user cancels, the run is handed over to them.
     */
    private void act(Runnable change) {
        boolean finished = false;
        try {
            change.run();
            finished = true;
        } catch (BadInputException | SceneFailure e) {
            Plan plan = request.plan();
            error = String.valueOf(
                    plan.refusal(plan.actions().get(place - 1), e).getMessage());
            phase = Phase.DONE;
            finished = true;
        } finally {
            phase = finished ? phase : Phase.HANDED_OVER;
            if (simulation.isRunning() != (phase == Phase.PLAYING)) {
                simulation.setPaused(phase != Phase.PLAYING);
            }
            leftAs = simulation.condition();
        }
    }

    private void playUnseen(int until, Progress progress) {
        target = Math.max(place, until);
        simulation.withoutCues(() -> {
            while (phase != Phase.DONE || (place < target && error.isEmpty())) {
                goOn();
                skipToWait(progress);
            }
        });
    }

    private void skipToWait(Progress progress) {
        simulation.replay(() -> {
            while (phase == Phase.PLAYING) {
                progress.report(0, 0);
                playTick();
            }
        });
    }

    private void playTick() {
        simulation.tick(run().runner()::step);
        phase = advance();
    }

    private void goOn() {
        if (phase == Phase.WALKING) {
            simulation.endNarration();
        }
        phase = error.isEmpty() ? advance() : Phase.DONE;
    }

    /** Does all that takes no time, and returns what comes next. */
    private Phase advance() {
        while (true) {
            if (run != null) {
                run.runner().play(0);
                if (run.host().takePause()) {
                    return Phase.PAUSED;
                } else if (simulation.walk().isPresent()) {
                    return Phase.WALKING;
                } else if (!run.runner().hasEnded()) {
                    return Phase.PLAYING;
                }
            }
            if (place >= target) {
                return run == null || run.host().endCaption() ? Phase.DONE : Phase.PAUSED;
            }
            Action action = request.plan().actions().get(place++);
            if (action instanceof Action.Start start) {
                start(start);
            } else if (action instanceof Action.Play play) {
                resume();
                run().host().setWalks(play.walk());
                run().runner().goOnWith(play.script());
            } else if (action instanceof Action.Rewind rewind) {
                rewoundTo = (rewoundTo < 0 ? simulation.player().run().tick() : rewoundTo) - rewind.ticks();
                simulation.stopRecording();
                return Phase.REWINDING;
            }
        }
    }

    private void start(Action.Start start) {
        List<TakeId> counterparts = start.beside() == null
                ? List.of()
                : simulation.takes().shown().stream()
                        .map(TakeNode::id)
                        .filter(take -> take.number() >= run().firstTake().number())
                        .toList();
        RunStarter.startFresh(
                simulation, catalog.require(start.scene()), start.options(), start.seed(), start.beside() != null);
        simulation.recent().clearDropped(); // They would depend on the way to this slide.
        simulation.setDemo(null);
        simulation.record();
        rewoundTo = -1;
        LessonHost host = new LessonHost(simulation, counterparts);
        host.showCounterpart();
        run = new Started(
                host,
                ScriptRunner.of(host, Script.EMPTY, InputTrack.EMPTY),
                simulation.takes().newest());
    }

    /** Goes on from where a rewind ended, if there was one. The old future becomes the ghost. */
    private void resume() {
        if (rewoundTo >= 0) {
            Recordings.resume(simulation, rewoundTo, simulation.takes().roles().current(), true, Progress.NONE);
            simulation.player().keepHeldInputs();
            rewoundTo = -1;
            run().runner().runWasRewound();
            run().host().showCounterpart();
        }
    }

    private Started run() {
        return Objects.requireNonNull(run, "a plan starts a scene before it plays one");
    }
}
