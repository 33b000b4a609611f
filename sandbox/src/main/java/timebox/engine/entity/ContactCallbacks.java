package timebox.engine.entity;

import java.util.function.BiConsumer;
import timebox.api.Entity;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Callbacks;

/** The subscriptions to contacts of the whole stage, or of one entity. */
record ContactCallbacks(Callbacks<BiConsumer<Entity, Entity>> began, Callbacks<BiConsumer<Entity, Entity>> ended) {
    ContactCallbacks(CallContext context) {
        this(new Callbacks<>(context), new Callbacks<>(context));
    }

    Callbacks<BiConsumer<Entity, Entity>> of(boolean touching) {
        return touching ? began : ended;
    }
}
