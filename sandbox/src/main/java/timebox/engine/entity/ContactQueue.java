package timebox.engine.entity;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.BiConsumer;
import timebox.api.Entity;
import timebox.api.Subscription;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Callbacks;

/** Holds the contacts of a physics step until the step is over. JBox2D forbids changing the world during a step. */
public final class ContactQueue {
    private record Touch(SceneEntity a, SceneEntity b, boolean began) {}

    private final Queue<Touch> touches = new ArrayDeque<>();
    private final ContactCallbacks stageCallbacks;

    public ContactQueue(CallContext context) {
        stageCallbacks = new ContactCallbacks(context);
    }

    public Subscription onContact(BiConsumer<Entity, Entity> action) {
        return stageCallbacks.began().add(action);
    }

    public Subscription onSeparation(BiConsumer<Entity, Entity> action) {
        return stageCallbacks.ended().add(action);
    }

    void add(SceneEntity a, SceneEntity b, boolean began) {
        touches.add(new Touch(a, b, began));
    }

    /** Calls back for the queued contacts, and for any that those callbacks cause. */
    public void deliver() {
        while (!touches.isEmpty()) {
            Touch touch = touches.remove();
            List<Callbacks<BiConsumer<Entity, Entity>>> own = new ArrayList<>(0);
            touch.a().contactCallbacks().ifPresent(callbacks -> own.add(callbacks.of(touch.began())));
            touch.b().contactCallbacks().ifPresent(callbacks -> own.add(callbacks.of(touch.began())));
            stageCallbacks.of(touch.began()).callMergedWith(own, action -> {
                if (!touch.began() || !(touch.a().isRemoved() || touch.b().isRemoved())) {
                    action.accept(touch.a(), touch.b());
                }
            });
        }
    }

    public void clear() {
        touches.clear();
    }
}
