import timebox.api.*;

/**
 * A courier collects a parcel, and carries it to the door.
 *
 * <p>Your task: a load loses the parcel, which has not registered yet when the courier looks for it. Make the courier
 * get it back whenever it registers, without signing for it again, even if the game is saved once more while it is
 * missing. Keep the names of the button, the effects and the watched number.
 */
public class Courier implements ScenePlugin {
    @Override
    public String id() {
        return "courier";
    }

    @Override
    public String title() {
        return "Exercise: the courier";
    }

    @Override
    public void build(Stage stage) {
        stage.box("ground", 16, 1).at(0, -0.5f).fixed().add();
        stage.box("door", 1.2f, 2.4f).at(6, 1.2f).decoration().color(Palette.GREEN).add();
        stage.items().place(new Pickup(stage.box("parcel", 0.6f, 0.6f).at(-5, 0.3f).color(Palette.ORANGE).add()));
        Entity body = stage.circle("courier", 0.5f).at(-6, 0.5f).kinematic().color(Palette.BLUE).add();
        stage.camera(0, 2, 17, 8);

        Carrier carrier = new Carrier(stage, body);
        stage.saves().register(carrier);
        stage.button("Collect", carrier::collect);
        stage.onTick(carrier::update);
        stage.watch("carrying", () -> carrier.held == null ? 0 : 1);
    }

    private static class Carrier implements SaveParticipant {
        private record Saved(String held) {}

        private final Stage stage;
        private final Entity body;
        private Pickup held; // null while the hands are empty

        Carrier(Stage stage, Entity body) {
            this.stage = stage;
            this.body = body;
        }

        void collect() {
            if (held == null && body.x() < -5) {
                stage.items().findPickupBySaveId("parcel").ifPresent(parcel -> {
                    hold(parcel);
                    stage.effect("signed for");
                });
            }
        }

        void hold(Pickup parcel) {
            held = parcel;
            parcel.pickUp(body, 0, 0.9f);
        }

        void update() {
            if (held == null) {
                return;
            }
            body.moveTo(body.x() + 0.05f, body.y());
            if (body.x() >= 5) {
                held.drop(6, 0.3f);
                held = null;
                stage.effect("delivered");
            }
        }

        @Override
        public String getSaveId() {
            return "carrier";
        }

        @Override
        public String serializeState() {
            return Json.write(new Saved(held == null ? "" : held.getSaveId()));
        }

        @Override
        public void restoreState(String data) {
            String id = Json.read(data, Saved.class).held();
            if (!id.isEmpty()) {
                stage.items().findPickupBySaveId(id).ifPresent(this::hold);
            }
        }
    }
}
