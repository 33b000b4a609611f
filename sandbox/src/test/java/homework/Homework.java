package homework;

import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import timebox.api.Entity;
import timebox.api.Pickup;
import timebox.api.SaveParticipant;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;

/** The start of a small scene, as a student might write it: a marker that the scene's logic moves about. */
public abstract class Homework implements ScenePlugin {
    /** What the audit has to say of a wrong scene: each finding as its kind, and then its field if it has one. */
    @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
    public @interface Finds {
        String[] value();

        /** Words that the report has to contain. */
        String saying() default "";
    }

    Stage stage;
    Entity marker;

    @Override
    public String id() {
        return getClass().getSimpleName();
    }

    @Override
    public String title() {
        return id();
    }

    @Override
    public final void build(Stage given) {
        stage = given;
        marker = stage.circle("marker", 0.2f).at(0, 20).kinematic().add();
        make();
    }

    abstract void make();

    final void show(double value) {
        marker.moveTo((float) value, 20);
    }

    final void showEachTick(DoubleSupplier value) {
        stage.onTick(() -> show(value.getAsDouble()));
    }

    final void every(int ticks, Runnable action) {
        stage.onTick(() -> {
            if (stage.tick() % ticks == ticks - 1) {
                action.run();
            }
        });
    }

    /** Makes a saved machine whose states are named A, B and so on. */
    final StateMachine machine(State... states) {
        StateMachine machine = stage.machine("M");
        machine.setSaveId("m");
        for (int i = 0; i < states.length; i++) {
            machine.addState(String.valueOf((char) ('A' + i)), states[i]);
        }
        return machine;
    }

    final SaveParticipant saved(String id, Supplier<String> write, Consumer<String> read) {
        SaveParticipant participant = new Saver(id, write, read);
        stage.saves().register(participant);
        return participant;
    }

    final Pickup pickup(String id) {
        return stage.items().place(new Pickup(stage.circle(id, 0.2f).kinematic().add()));
    }

    private record Saver(String getSaveId, Supplier<String> write, Consumer<String> read) implements SaveParticipant {
        @Override
        public String serializeState() {
            return write.get();
        }

        @Override
        public void restoreState(String data) {
            read.accept(data);
        }
    }
}
