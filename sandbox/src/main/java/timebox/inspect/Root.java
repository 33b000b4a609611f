package timebox.inspect;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.joints.Joint;
import org.jspecify.annotations.Nullable;
import timebox.api.Entity;
import timebox.api.Stage;
import timebox.engine.Probe;

/**
 * A place outside the scene's objects that holds one of them. Reading a heap starts from these.
 *
 * @param key tells it from the other roots, and is the same in every run
 * @param isFixed whether it always holds the same object
 * @param setter puts another object there, and returns whether that could be done
 */
record Root(
        Kind kind,
        String key,
        FieldLocation location,
        boolean isFixed,
        @Nullable Object value,
        Predicate<@Nullable Object> setter) {
    enum Kind {
        STATIC_FIELD,
        CALLBACK,
        USER_DATA
    }

    static List<Root> staticsOf(Collection<Class<?>> classes) {
        List<Root> roots = new ArrayList<>();
        for (Class<?> type : classes) {
            try {
                for (Field field : FieldLayout.staticsOf(type)) {
                    Object value = FieldLayout.get(field, null);
                    boolean fixed = Modifier.isFinal(field.getModifiers());
                    if (!fixed || (value != null && !Value.Plain.covers(value))) {
                        FieldName name = FieldName.of(field);
                        roots.add(new Root(
                                Kind.STATIC_FIELD,
                                type.getName() + "." + field.getName(),
                                new FieldLocation(name, "in " + name, name, FieldOwner.NONE),
                                fixed,
                                value,
                                other -> FieldLayout.set(field, null, other)));
                    }
                }
            } catch (LinkageError unusable) {
                // A class that cannot be initialised holds nothing.
            }
        }
        roots.sort(Comparator.comparing(Root::key));
        return roots;
    }

    static List<Root> callbacksOf(Probe probe) {
        List<Root> roots = new ArrayList<>();
        Map<Probe.Call, Integer> seen = new HashMap<>();
        for (Probe.Hook hook : probe.hooks()) {
            roots.add(new Root(
                    Kind.CALLBACK,
                    hook.call() + "#" + seen.merge(hook.call(), 1, Integer::sum),
                    new FieldLocation(
                            new FieldName(FieldName.Kind.CALLBACK, "the callback of " + hook.call()),
                            "at " + hook.call().line(),
                            null,
                            FieldOwner.NONE),
                    true,
                    hook.action(),
                    other -> {
                        boolean fits = hook.action().getClass().isInstance(other);
                        if (other != null && fits) {
                            hook.replace(other);
                        }
                        return fits;
                    }));
        }
        probe.otherCallbacks()
                .forEach((place, callback) -> roots.add(new Root(
                        Kind.CALLBACK,
                        place,
                        FieldLocation.of(new FieldName(FieldName.Kind.CALLBACK, place), FieldOwner.NONE),
                        true,
                        callback,
                        other -> false)));
        return roots;
    }

    /**
     * Returns the user data of bodies, fixtures and joints. Strings are left out, because Timebox saves those.
     *
     * @param alsoIfEmpty the keys of roots to return even if they hold null, because another heap has them
     */
    static List<Root> userDataOf(Stage stage, Set<String> alsoIfEmpty) {
        List<Root> roots = new ArrayList<>();
        UserData found = (type, id, value, setter) -> {
            if (value == null ? !alsoIfEmpty.isEmpty() : !(value instanceof String)) {
                FieldName name = new FieldName(FieldName.Kind.FIELD, type + ".userData");
                String key = name + " of " + id.get();
                if (value != null || alsoIfEmpty.contains(key)) {
                    roots.add(new Root(
                            Kind.USER_DATA,
                            key,
                            new FieldLocation(name, "in " + key, null, FieldOwner.NONE),
                            false,
                            value,
                            other -> {
                                setter.accept(other);
                                return true;
                            }));
                }
            }
        };
        for (Entity entity : stage.entities()) {
            Body body = entity.body();
            found.accept("Body", entity::id, body.getUserData(), body::setUserData);
            for (Fixture next = body.getFixtureList(); next != null; next = next.getNext()) {
                Fixture fixture = next;
                found.accept("Fixture", () -> stage.idOf(fixture), fixture.getUserData(), fixture::setUserData);
            }
        }
        for (Joint next = stage.world().getJointList(); next != null; next = next.getNext()) {
            Joint joint = next;
            found.accept("Joint", () -> stage.idOf(joint), joint.getUserData(), joint::setUserData);
        }
        return roots;
    }

    private interface UserData {
        void accept(String type, Supplier<String> id, @Nullable Object value, Consumer<@Nullable Object> setter);
    }
}
