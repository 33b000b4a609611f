package timebox.api.internal;

import org.jspecify.annotations.Nullable;
import timebox.api.Pickup;

/** An entity that is told when its pickup is picked up or dropped, so that the inspector can show it at once. */
public interface PickupOwner {
    void pickupChanged();

    @Nullable
    Pickup pickup();
}
