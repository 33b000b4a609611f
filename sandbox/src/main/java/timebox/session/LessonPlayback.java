package timebox.session;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.catalog.Catalog;
import timebox.lesson.Plan;
import timebox.session.LessonProgress.Phase;
import timebox.session.LessonView.Status;

/** The UI thread's side of playing a lesson's actions: it asks the {@link LessonPilot}, and follows what that does. */
final class LessonPlayback {
    private final SceneQueue queue;
    private final Playhead playhead;
    private final Catalog catalog;
    private final LessonPanels panels;
    private boolean leavesScene;
    private int requests;
    private int endedRequest;
    private LessonPilot.@Nullable Request request;

    /** The number of the last request in which the scene got stuck while the lesson was playing it. */
    private int stuckRequest;

    /** The progress whose rewind the playhead has been told to show. */
    private LessonProgress rewound = LessonProgress.NONE;

    /** The progress whose rewind has been shown to its end. */
    private LessonProgress wentOnFrom = LessonProgress.NONE;

    private boolean movingPlayhead;

    LessonPlayback(SceneQueue queue, Playhead playhead, Catalog catalog, LessonPanels panels) {
        this.queue = queue;
        this.playhead = playhead;
        this.catalog = catalog;
        this.panels = panels;
        playhead.onChange(this::follow);
        queue.onStuckChange(this::noticeStuckScene);
    }

    /** Goes at once to one place, and plays from there to another. */
    void play(Plan plan, int from, int to) {
        leavesScene = plan.isLeftAt(to);
        panels.makeWayFor(plan, from, to);
        if (plan.lastStartBefore(to).isEmpty()) {
            if (hasScene()) {
                stop();
            }
            if (!leavesScene) {
                queue.run(simulation -> simulation.setPaused(true));
            }
            panels.show(plan, to);
            return;
        }
        panels.reset();
        LessonPilot.Request next = new LessonPilot.Request(++requests, plan, from, to);
        request = next;
        queue.run(
                        Job.Kind.REPLACES_RUN,
                        "Going to the slide",
                        (simulation, progress) -> LessonPilot.play(simulation, catalog, next, progress))
                .onEnd(() -> requestEnded(next));
    }

    /** Finishes what is playing, or goes on from where it waits. */
    void next() {
        Phase phase = progress().map(LessonProgress::phase).orElse(Phase.PLAYING);
        if (phase == Phase.WALKING && !playhead.walk().isAtEnd()) {
            playhead.walk().move(1);
        } else {
            goOnFrom(phase);
        }
    }

    /** Goes one step back in a walk through a load. Returns false if there is none to go to. */
    boolean back() {
        boolean can = status() == Status.WAITING && playhead.walk().step() > 0;
        if (can) {
            playhead.walk().move(-1);
        }
        return can;
    }

    /** Leaves the run to the user, and lets it play. A rewound one stays where it is, to be scrubbed. */
    void breakOff() {
        queue.run(simulation -> {
            simulation.autopilot().handOver();
            simulation.setPaused(false);
        });
    }

    void stop() {
        request = null;
        panels.reset();
        queue.run(simulation -> simulation.setAutopilot(Autopilot.NONE));
    }

    boolean hasScene() {
        return request != null;
    }

    boolean leavesScene() {
        return leavesScene;
    }

    Status status() {
        if (request == null || isStuck(request)) {
            return Status.RESTING;
        } else if (endedRequest == request.number() && progress().isEmpty()) {
            return Status.BROKEN_OFF; // The wait was cancelled, or the user's own play got stuck.
        }
        return progress().map(this::statusOf).orElse(request.from() == request.to() ? Status.RESTING : Status.PLAYING);
    }

    String caption() {
        return progress()
                .filter(LessonProgress::isInControl)
                .map(now -> now.phase() == Phase.WALKING
                        ? playhead.entry().map(step -> step.event().caption()).orElse("")
                        : now.caption())
                .orElse("");
    }

    String problem() {
        return progress().map(LessonProgress::problem).orElse("");
    }

    private void noticeStuckScene() {
        if (request != null && queue.stuckAt().isPresent() && status() != Status.BROKEN_OFF) {
            stuckRequest = request.number();
        }
        playhead.refresh();
    }

    /**
     * Returns whether the scene is stuck in this request, or has been stopped there. The slide then counts as played,
     * since coming back to it would only get stuck again.
     */
    private boolean isStuck(LessonPilot.Request asked) {
        return stuckRequest == asked.number()
                && (queue.stuckAt().isPresent() || progress().isEmpty());
    }

    private void requestEnded(LessonPilot.Request ended) {
        endedRequest = ended.number();
        playhead.refresh();
    }

    private Status statusOf(LessonProgress now) {
        return switch (now.phase()) {
            case PLAYING, REWINDING -> Status.PLAYING;
            case PAUSED, WALKING -> Status.WAITING;
            case DONE ->
                now.rewoundTo() >= 0 && playhead.tick() != now.rewoundTo() ? Status.BROKEN_OFF : Status.RESTING;
            case HANDED_OVER -> Status.BROKEN_OFF;
        };
    }

    /** Returns what the pilot has done of the last request, once it has begun that. */
    private Optional<LessonProgress> progress() {
        return Optional.of(playhead.snapshot().lesson())
                .filter(now -> request != null && now.request() == request.number());
    }

    private void goOnFrom(Phase phase) {
        queue.run("Playing the slide", (simulation, progress) -> LessonPilot.next(simulation, phase, progress));
    }

    private void follow() {
        LessonProgress now = progress().filter(LessonProgress::isInControl).orElse(null);
        if (now == null || request == null || movingPlayhead) {
            return;
        }
        Plan plan = request.plan();
        movingPlayhead = true;
        try {
            showRewind(now);
        } finally {
            movingPlayhead = false;
        }
        panels.show(plan, now.place());
        if (now.phase() == Phase.REWINDING && playhead.direction() == 0 && !now.equals(wentOnFrom)) {
            wentOnFrom = now;
            goOnFrom(Phase.REWINDING);
        }
    }

    private void showRewind(LessonProgress now) {
        if (now.rewoundTo() >= 0 && !now.equals(rewound)) {
            rewound = now;
            if (now.phase() == Phase.REWINDING) {
                playhead.play(playhead.tick(), now.rewoundTo());
            } else {
                playhead.seek(now.rewoundTo());
            }
        }
    }
}
