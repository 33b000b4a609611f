package timebox.inspect;

import java.util.Arrays;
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
import timebox.inspect.Value.Handle;

/**
 * Makes handles for the engine's and the world's objects in one run, and finds what another run's handle means here.
 */
final class Handles {
    private final Probe probe;
    private final Stage stage;

    Handles(Probe probe) {
        this.probe = probe;
        stage = probe.stage();
    }

    /** Returns a handle for an object that Timebox saves or provides, or null for one that the scene has to save. */
    @Nullable
    Handle of(Object object) {
        Class<?> type = object.getClass();
        if (object instanceof Class<?> named) {
            return new Handle(Handle.Kind.CLASS, named.getName(), object);
        }
        if (AuthorCode.isInternal(type) && !type.isRecord()) {
            return ofEngineObject(object);
        }
        try {
            if (object instanceof Body body) {
                return new Handle(Handle.Kind.BODY, stage.idOf(body), object);
            }
            if (object instanceof Fixture fixture) {
                return new Handle(Handle.Kind.FIXTURE, stage.idOf(fixture), object);
            }
            if (object instanceof Joint joint) {
                return new Handle(Handle.Kind.JOINT, stage.idOf(joint), object);
            }
        } catch (IllegalArgumentException | IllegalStateException destroyed) {
            return new Handle(Handle.Kind.DESTROYED, "", object);
        }
        return object instanceof World || object instanceof Contact
                ? new Handle(Handle.Kind.SERVICE, type.getSimpleName(), object)
                : null;
    }

    /** Returns the object of this run that matches another run's handle, if there is one. */
    Optional<?> find(Handle handle) {
        String id = handle.id();
        return switch (handle.kind()) {
            case ENTITY -> stage.findEntity(id);
            case REMOVED_ENTITY -> Optional.of(handle.source()); // It has only an id left, so both runs can share it.
            case BODY -> stage.findBody(id);
            case FIXTURE -> stage.findFixture(id);
            case JOINT -> stage.findJoint(id);
            case MACHINE ->
                probe.machines().keySet().stream()
                        .filter(machine -> machine.name().equals(id))
                        .findFirst();
            case SERVICE ->
                Stream.of(stage, stage.world(), stage.random(), stage.items(), stage.saves())
                        .filter(handle.source().getClass()::isInstance)
                        .findFirst();
            case SUBSCRIPTION, CLASS, DESTROYED, UNREADABLE, TOO_LARGE -> Optional.empty();
        };
    }

    private static Handle ofEngineObject(Object object) {
        if (object instanceof Entity entity) {
            return new Handle(
                    entity.isRemoved() ? Handle.Kind.REMOVED_ENTITY : Handle.Kind.ENTITY, entity.id(), object);
        }
        if (object instanceof StateMachine machine) {
            return new Handle(Handle.Kind.MACHINE, machine.name(), object);
        }
        return object instanceof Subscription || object.getClass().isHidden()
                ? new Handle(Handle.Kind.SUBSCRIPTION, "", object)
                : new Handle(
                        Handle.Kind.SERVICE, publicTypeOf(object.getClass()).getSimpleName(), object);
    }

    /** Returns the type by which a scene knows one of the engine's classes, such as {@link Stage}. */
    private static Class<?> publicTypeOf(Class<?> type) {
        if (!AuthorCode.isInternal(type)) {
            return type;
        }
        return Stream.<Class<?>>concat(Stream.ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()))
                .<Class<?>>map(Handles::publicTypeOf)
                .filter(found -> found != Object.class)
                .findFirst()
                .orElse(Object.class);
    }
}
