package timebox.engine.load;

import java.util.ArrayList;
import java.util.List;
import timebox.engine.entity.SceneEntity;
import timebox.engine.participant.Participants;
import timebox.engine.pickup.Pickups;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Callbacks;
import timebox.engine.schedule.Journal;
import timebox.engine.schedule.NumberRange;
import timebox.engine.schedule.Owner;
import timebox.engine.stage.StartSteps;
import timebox.frame.Event;

/**
 * Lists and runs the two kinds of step. A restore step gives one participant its data. A start step starts a pickup, or
 * is the scene's own.
 */
public final class Steps {
    /** A step. Its numbers are reserved when it is listed, so the order in which the steps run cannot change them. */
    public record Step(Owner owner, NumberRange numbers, Runnable work) {}

    private final CallContext context;
    private final Journal journal;
    private final Participants participants;
    private final Pickups pickups;
    private final StartSteps sceneSteps;

    public Steps(
            CallContext context, Journal journal, Participants participants, Pickups pickups, StartSteps sceneSteps) {
        this.context = context;
        this.journal = journal;
        this.participants = participants;
        this.pickups = pickups;
        this.sceneSteps = sceneSteps;
    }

    /** Returns a step for each participant that the save has data for. */
    public List<Step> restoreSteps() {
        return participants.all().stream()
                .filter(registration -> participants.unclaimed().containsKey(registration.id()))
                .map(registration -> step(registration.owner(), () -> participants.claim(registration.participant())))
                .toList();
    }

    /** Returns a step for each placed pickup, and then the scene's own steps. */
    public List<Step> startSteps(List<SceneEntity> placed, boolean withholdPickups) {
        return startSteps(placed, withholdPickups, sceneSteps.all());
    }

    /** Returns a step for each placed pickup, and then for each of these steps of the scene. */
    public List<Step> startSteps(
            List<SceneEntity> placed, boolean withholdPickups, List<Callbacks<StartSteps.StartStep>.Callback> starts) {
        List<Step> steps = new ArrayList<>();
        for (SceneEntity pickup : placed) {
            steps.add(step(
                    context.outerOwner(pickup.isInLevel()),
                    withholdPickups ? () -> pickups.withhold(pickup) : () -> pickups.start(pickup)));
        }
        for (Callbacks<StartSteps.StartStep>.Callback start : starts) {
            steps.add(step(start.owner(), () -> {
                if (!start.isCancelled()) {
                    journal.around(
                            new Event.StartStepRan(start.action().name()),
                            start.action().action());
                }
            }));
        }
        return steps;
    }

    /** Runs the steps in the order given. A step is skipped if an earlier one has ended its owner. */
    public void run(List<Step> steps) {
        context.observer().stepsPlanned(steps.size());
        for (Step step : steps) {
            if (!step.owner().hasEnded()) {
                context.runAs(step.owner(), step.numbers(), () -> context.callScene(step.owner(), step.work()));
            }
        }
    }

    private Step step(Owner owner, Runnable work) {
        return new Step(owner, context.reserve(NumberRange.PER_STEP), work);
    }
}
