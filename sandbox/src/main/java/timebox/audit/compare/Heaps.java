package timebox.audit.compare;

import java.util.List;
import timebox.catalog.SceneEntry;
import timebox.engine.Probe;
import timebox.inspect.Heap;

/** Reads a run's heap together with the static fields of every class that its scene has loaded. */
public final class Heaps {
    private Heaps() {}

    public static Heap read(Probe probe) {
        return Heap.read(probe, classesOf(probe));
    }

    /** Reads a heap for comparing with one of another run. */
    public static Heap readLike(Heap other, Probe probe) {
        return other.readOther(probe, classesOf(probe));
    }

    public static List<Class<?>> classesOf(Probe probe) {
        return SceneEntry.classesOf(probe.plugin());
    }
}
