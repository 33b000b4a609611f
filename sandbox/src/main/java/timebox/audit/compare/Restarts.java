package timebox.audit.compare;

import java.lang.reflect.Constructor;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.api.ScenePlugin;
import timebox.catalog.SceneEntry;
import timebox.inspect.Heap;

/** Makes instances of a scene as after a restart. */
final class Restarts implements Supplier<ScenePlugin> {
    private final SceneEntry scene;
    private @Nullable ScenePlugin last;
    private int classesKnownConstant;

    Restarts(SceneEntry scene) {
        this.scene = scene;
    }

    /** Reuses the last classes if all their static fields are constants, as loading them again is slow. */
    @Override
    public ScenePlugin get() {
        if (last != null) {
            List<Class<?>> classes = SceneEntry.classesOf(last);
            if (classes.size() == classesKnownConstant || Heap.hasOnlyConstants(classes)) {
                classesKnownConstant = classes.size();
                return withClassesOf(last);
            }
        }
        classesKnownConstant = 0;
        last = scene.createIsolated();
        return last;
    }

    /** Returns another instance that shares the static fields of an earlier one. */
    ScenePlugin withClassesOf(ScenePlugin earlier) {
        try {
            Constructor<? extends ScenePlugin> again = earlier.getClass().getDeclaredConstructor();
            again.setAccessible(true);
            return again.newInstance();
        } catch (ReflectiveOperationException e) {
            return scene.createIsolated(); // The catalog explains the failure if it happens again.
        }
    }
}
