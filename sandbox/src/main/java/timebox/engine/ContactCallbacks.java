package timebox.engine;

import java.util.function.BiConsumer;
import timebox.api.Entity;

/** The subscriptions to contacts of the whole stage, or of one entity. */
record ContactCallbacks(Callbacks<BiConsumer<Entity, Entity>> began, Callbacks<BiConsumer<Entity, Entity>> ended) {
    ContactCallbacks(Logic logic) {
        this(new Callbacks<>(logic), new Callbacks<>(logic));
    }

    Callbacks<BiConsumer<Entity, Entity>> of(boolean touching) {
        return touching ? began : ended;
    }
}
