package timebox.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import timebox.api.Entity;
import timebox.api.Json;
import timebox.api.Pickup;
import timebox.api.SaveParticipant;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;

/** A correct scene with any number of one kind of part, to see how costs grow. */
public record Crowd(Part part, int count) implements ScenePlugin {
    public enum Part {
        MACHINES,
        /** Each is asked for, and picked up, at tick 5. */
        PICKUPS,
        /** Each is made at tick 5, for a pickup that never comes. */
        REQUESTS,
        /** Of one participant's saved data, which changes on every tick. */
        KILOBYTES
    }

    @Override
    public String id() {
        return "test";
    }

    @Override
    public String title() {
        return "A crowd";
    }

    @Override
    public boolean savesAreComplete() {
        return true;
    }

    @Override
    public void build(Stage stage) {
        Entity floor = stage.box("floor", 100, 1).fixed().add();
        List<Asker> askers = new ArrayList<>();
        for (int i = 0; i < count && part != Part.KILOBYTES; i++) {
            if (part == Part.MACHINES) {
                StateMachine machine = stage.machine("Machine " + i);
                machine.setSaveId("machine" + i);
                machine.addState("Work", new Wait(40 + i % 50));
                machine.addState("Rest", new Wait(30 + i % 25));
                continue;
            }
            if (part == Part.PICKUPS) {
                stage.items()
                        .place(new Pickup(stage.circle("item" + i, 0.2f)
                                .at(i % 100, 9 + i / 100)
                                .fixed()
                                .add()));
            }
            askers.add(new Asker(stage, floor, i));
        }
        askers.forEach(stage.saves()::register);
        stage.onTick(() -> {
            if (stage.tick() == 5) {
                askers.forEach(Asker::ask);
            }
        });
        if (part == Part.KILOBYTES) {
            Cells cells = new Cells(count * 1024 / 7);
            stage.saves().register(cells);
            stage.onTick(() -> cells.values[(int) (stage.tick() % cells.values.length)]++);
        }
    }

    private static final class Wait extends State {
        private final int length;
        private int ticks;

        Wait(int length) {
            this.length = length;
        }

        @Override
        public void onEnterState() {
            ticks = 0;
        }

        @Override
        public void onUpdate(float seconds) {
            if (++ticks >= length) {
                machine().next();
            }
        }

        @Override
        public String serializeState() {
            return Integer.toString(ticks);
        }

        @Override
        public void onRestoreState(String data) {
            ticks = Integer.parseInt(data);
        }
    }

    private static final class Asker implements SaveParticipant {
        private final Stage stage;
        private final Entity hand;
        private final int number;
        private boolean asked;

        Asker(Stage stage, Entity hand, int number) {
            this.stage = stage;
            this.hand = hand;
            this.number = number;
        }

        void ask() {
            asked = true;
            stage.items()
                    .requestPickup(this, "item" + number, item -> item.pickUp(hand, number % 100, 9 + number / 100));
        }

        @Override
        public String getSaveId() {
            return "asker" + number;
        }

        @Override
        public String serializeState() {
            return Boolean.toString(asked);
        }

        @Override
        public void restoreState(String data) {
            if (Boolean.parseBoolean(data)) {
                ask();
            }
        }
    }

    private static final class Cells implements SaveParticipant {
        private int[] values;

        Cells(int count) {
            values = new int[count];
            Arrays.setAll(values, i -> 100_000 + i % 977);
        }

        @Override
        public String getSaveId() {
            return "cells";
        }

        @Override
        public String serializeState() {
            return Json.write(values);
        }

        @Override
        public void restoreState(String data) {
            values = Json.read(data, int[].class);
        }
    }
}
