package timebox.testing;

import java.util.ArrayList;
import java.util.List;
import timebox.api.Entity;
import timebox.api.Json;
import timebox.api.Pickup;
import timebox.api.SaveParticipant;
import timebox.api.Stage;
import timebox.api.Subscription;

/** Holds one pickup, and gets it back after a load in the right way. */
public final class Holder implements SaveParticipant {
    private record Saved(String held) {}

    private final Stage stage;
    private final String id;
    private final Entity hand;
    private String wanted = "";
    public final List<Pickup> received = new ArrayList<>();

    public Holder(Stage stage, String id, Entity hand) {
        this.stage = stage;
        this.id = id;
        this.hand = hand;
        stage.saves().register(this);
    }

    public Subscription request(String pickupId) {
        wanted = pickupId;
        return stage.items().requestPickup(this, pickupId, pickup -> {
            received.add(pickup);
            pickup.pickUp(hand, 0, 1);
        });
    }

    @Override
    public String getSaveId() {
        return id;
    }

    @Override
    public String serializeState() {
        return Json.write(new Saved(wanted));
    }

    @Override
    public void restoreState(String data) {
        String held = Json.read(data, Saved.class).held();
        if (!held.isEmpty()) {
            request(held);
        }
    }
}
