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

/** A place outside the scene's objects that holds one of them: a static field, a subscription, or user data. */
record Root(
        String key, Slot slot, boolean isFixed, @Nullable Object value, Predicate<@Nullable Object> setter) {
    static List<Root> staticsOf(Collection<Class<?>> classes) {
        List<Root> roots = new ArrayList<>();
        for (Class<?> type : classes) {
            try {
                for (Field field : FieldShape.staticsOf(type)) {
                    Object value = FieldShape.get(field, null);
                    boolean fixed = Modifier.isFinal(field.getModifiers());
                    if (!fixed || (value != null && !Value.Plain.covers(value))) {
                        String name = Slot.nameOf(field);
                        roots.add(new Root(
                                type.getName() + "." + field.getName(),
                                new Slot(name, "in " + name, name, Keeper.NOBODY),
                                fixed,
                                value,
                                other -> FieldShape.set(field, null, other)));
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
                    hook.call() + "#" + seen.merge(hook.call(), 1, Integer::sum),
                    new Slot(
                            "the callback of " + hook.call(),
                            "at " + hook.call().line(),
                            null,
                            Keeper.NOBODY),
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
                        place, new Slot(place, "in " + place, null, Keeper.NOBODY), true, callback, other -> false)));
        return roots;
    }

    /** A string is saved with its body, so only other user data is the scene's to save. */
    static List<Root> userDataOf(Stage stage, Set<String> alsoIfEmpty) {
        List<Root> roots = new ArrayList<>();
        UserData found = (type, id, value, setter) -> {
            if (value == null ? !alsoIfEmpty.isEmpty() : !(value instanceof String)) {
                String name = type + ".userData";
                String key = name + " of " + id.get();
                if (value != null || alsoIfEmpty.contains(key)) {
                    roots.add(new Root(key, new Slot(name, "in " + key, null, Keeper.NOBODY), false, value, other -> {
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
