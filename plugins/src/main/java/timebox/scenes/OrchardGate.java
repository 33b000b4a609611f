package timebox.scenes;

import timebox.api.Entity;
import timebox.api.Json;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.api.Tween;

/** The gate of the {@link Orchard}, which slides into the hedge on a tween. */
final class OrchardGate {
    private static final float SLIDE = 3.8f; // metres

    private OrchardGate() {}

    static StateMachine add(Entity gate) {
        StateMachine machine = gate.stage().machine("Gate");
        machine.setSaveId("GateStateMachine");
        machine.addState("Shut", new State() {});
        machine.addState("Opening", new Opening(gate));
        machine.addState("Open", new State() {});
        return machine;
    }

    private static final class Opening extends State {
        private record Saved(float progress) {}

        private final Entity gate;
        private final float shutY; // taken in build, so it is the same after a load
        private final Tween tween = new Tween(2);

        Opening(Entity gate) {
            this.gate = gate;
            shutY = gate.y();
        }

        @Override
        public void onEnterState() {
            tween.restart();
            stage().effect("creak", gate);
        }

        @Override
        public void onUpdate(float seconds) {
            tween.advance(seconds);
            gate.moveTo(gate.x(), tween.between(shutY, shutY + SLIDE));
            if (tween.isCompleted()) {
                machine().changeState("Open");
            }
        }

        @Override
        public String serializeState() {
            return Json.write(new Saved(tween.progress()));
        }

        @Override
        public void onRestoreState(String data) {
            tween.resume(data.isEmpty() ? 0 : Json.read(data, Saved.class).progress());
        }
    }
}
