package timebox.engine.stage;

import java.util.List;
import timebox.api.Subscription;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Callbacks;

/** The steps that a scene adds with {@code onStart}. They run when a fresh run starts, and again in every load. */
public final class StartSteps {
    public record StartStep(String name, Runnable action) {}

    private final CallContext context;
    private final Callbacks<StartStep> steps;

    StartSteps(CallContext context) {
        this.context = context;
        steps = new Callbacks<>(context);
    }

    /** Adds a step. If the others have begun already, it runs when the scene's present callback returns. */
    Subscription add(String name, Runnable action) {
        Subscription subscription = steps.add(new StartStep(name, action));
        if (context.phase().stepsHaveBegun()) {
            context.afterCallback(
                    () -> steps.callOnce(subscription, late -> late.action().run()));
        }
        return subscription;
    }

    public List<Callbacks<StartStep>.Callback> all() {
        return steps.all();
    }
}
