package timebox.inspect;

import java.util.Optional;
import java.util.stream.Stream;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.dynamics.joints.Joint;
import org.jspecify.annotations.Nullable;
import timebox.api.Entity;
import timebox.api.Stage;
import timebox.api.StateMachine;
import timebox.api.Subscription;
import timebox.author.AuthorCode;
import timebox.engine.Probe;

/** Names the engine's and the world's objects, and finds their counterparts in another run. */
final class Handles {
    private static final String GONE = "something that was removed";

    private final Probe probe;
    private final Stage stage;

    Handles(Probe probe) {
        this.probe = probe;
        stage = probe.stage();
    }

    /** Returns the name of something that is not the scene's own to save, or null for anything else. */
    @Nullable
    String nameOf(Object object) {
        Class<?> type = object.getClass();
        if (object instanceof Class<?> named) {
            return "the class " + named.getName();
        }
        if (AuthorCode.isInternal(type) && !type.isRecord()) {
            if (object instanceof Entity entity) {
                return (entity.isRemoved() ? "the removed entity " : "the entity ") + entity.id();
            }
            if (object instanceof StateMachine machine) {
                return "the machine " + machine.name();
            }
            return object instanceof Subscription || type.isHidden() ? "a subscription" : "the " + type.getSimpleName();
        }
        try {
            if (object instanceof Body body) {
                return "the body " + stage.idOf(body);
            }
            if (object instanceof Fixture fixture) {
                return "the fixture " + stage.idOf(fixture);
            }
            if (object instanceof Joint joint) {
                return "the joint " + stage.idOf(joint);
            }
        } catch (IllegalArgumentException | IllegalStateException destroyed) {
            return GONE;
        }
        return object instanceof World || object instanceof Contact ? "the " + type.getSimpleName() : null;
    }

    /** Returns this run's counterpart of another run's handle, if it has one. */
    Optional<?> find(Value.Handle handle) {
        Object theirs = handle.source();
        String id = handle.name().replaceFirst("the (entity|body|fixture|joint|machine) ", "");
        if (handle.name().startsWith("the removed entity ")) {
            return Optional.of(theirs); // All that is left of it is its id and that it is gone.
        }
        if (theirs instanceof Entity) {
            return stage.findEntity(id);
        }
        if (theirs instanceof Body) {
            return stage.findBody(id);
        }
        if (theirs instanceof Fixture) {
            return stage.findFixture(id);
        }
        if (theirs instanceof Joint) {
            return stage.findJoint(id);
        }
        if (theirs instanceof StateMachine) {
            return probe.machines().keySet().stream()
                    .filter(machine -> machine.name().equals(id))
                    .findFirst();
        }
        return Stream.of(stage, stage.world(), stage.random(), stage.items(), stage.saves())
                .filter(theirs.getClass()::isInstance)
                .findFirst();
    }
}
