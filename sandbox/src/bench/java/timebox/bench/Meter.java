package timebox.bench;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Measures by the processor's time, which other programs on the machine disturb far less than the clock's. */
final class Meter {
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private static final List<GarbageCollectorMXBean> COLLECTORS = ManagementFactory.getGarbageCollectorMXBeans();

    private static final Optional<Path> COLLECTING_THREAD = findCollectingThread();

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

    static long bytesAllocated() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }

    /** Only Linux tells the processor time of the thread that collects. Elsewhere its pauses stand in for that. */
    static double collectionMillis() {
        return COLLECTING_THREAD
                .map(thread -> {
                    String counters = read(thread.resolve("schedstat"));
                    return Long.parseLong(counters.substring(0, counters.indexOf(' '))) / 1e6;
                })
                .orElseGet(() -> COLLECTORS.stream()
                        .mapToDouble(GarbageCollectorMXBean::getCollectionTime)
                        .sum());
    }

    private static Optional<Path> findCollectingThread() {
        try (Stream<Path> threads = Files.list(Path.of("/proc/self/task"))) {
            return threads.filter(thread -> Files.exists(thread.resolve("schedstat"))
                            && read(thread.resolve("comm")).startsWith("VM Thread"))
                    .findFirst();
        } catch (IOException notLinux) {
            return Optional.empty();
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the bytes of heap that are free again once the reference is cleared, which this does. */
    static long bytesHeldBy(AtomicReference<?> only) {
        heapInUse(); // What a cleaner or a weak reference holds goes only in the collection after.
        long with = heapInUse();
        only.set(null);
        return with - heapInUse();
    }

    /** Reads the heap as the collection left it, since a thread that then allocates takes megabytes at once. */
    static long heapInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }

    static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    static double median(double[] samples) {
        return Arrays.stream(samples).sorted().toArray()[samples.length / 2];
    }

    static double percentile95(double[] samples) {
        return Arrays.stream(samples)
                .sorted()
                .skip((long) Math.ceil(0.95 * samples.length) - 1)
                .findFirst()
                .orElseThrow();
    }
}
