package timebox.bench;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;

/** Measures by the processor's time, which other programs on the machine disturb far less than the clock's. */
final class Meter {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final List<GarbageCollectorMXBean> COLLECTORS = ManagementFactory.getGarbageCollectorMXBeans();

    private Meter() {}

    /** Returns the milliseconds that the work takes on this thread, with any garbage collection that it sets off. */
    static double millis(Runnable work) {
        double before = collectionMillis() + THREADS.getCurrentThreadCpuTime() / 1e6;
        work.run();
        return THREADS.getCurrentThreadCpuTime() / 1e6 + collectionMillis() - before;
    }

    /** Returns the milliseconds so far of each living thread that has this in its name. */
    static Map<Thread, Double> threadMillis(String name) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().contains(name))
                .collect(Collectors.toMap(
                        thread -> thread, thread -> Math.max(0, THREADS.getThreadCpuTime(thread.getId())) / 1e6));
    }

    static double sum(Map<Thread, Double> millis) {
        return millis.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    static long collectionMillis() {
        return COLLECTORS.stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
    }

    /** Returns the bytes of heap that are free again once the reference is cleared, which this does. */
    static long bytesHeldBy(AtomicReference<?> only) {
        long with = heapInUse();
        only.set(null);
        return with - heapInUse();
    }

    static long heapInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    static double percentile95(double[] samples) {
        return Arrays.stream(samples)
                .sorted()
                .skip((long) Math.ceil(0.95 * samples.length) - 1)
                .findFirst()
                .orElseThrow();
    }
}
