package timebox.inspect.trace;

import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The methods that rewritten classes call. Each passes its report to the calling thread's listener, if it has one. */
public final class TraceCalls {
    private static final ThreadLocal<@Nullable Target> TARGET = new ThreadLocal<>();
    private static final Set<Class<?>> INITIALISED =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    /** A listener, with what turns the number of a place in the code into its line. */
    private static final class Target {
        final TraceListener listener;
        final IntFunction<SourceLine> lines;
        boolean busy;

        Target(TraceListener listener, IntFunction<SourceLine> lines) {
            this.listener = listener;
            this.lines = lines;
        }
    }

    private TraceCalls() {}

    static <T> T listening(TraceListener listener, IntFunction<SourceLine> lines, Supplier<T> work) {
        Target outer = TARGET.get();
        TARGET.set(new Target(listener, lines));
        try {
            return work.get();
        } finally {
            TARGET.set(outer);
        }
    }

    static boolean hasRunInitialiser(Class<?> type) {
        return INITIALISED.contains(type);
    }

    public static void made(Object object, int site) {
        report(object, to -> to.listener.made(object, to.lines.apply(site)));
    }

    public static void assigned(Object holder, String field, int site) {
        report(holder, to -> to.listener.assigned(holder, field, to.lines.apply(site)));
    }

    public static void read(Object holder, String field) {
        report(holder, to -> to.listener.read(holder, field));
    }

    public static void touched(Object object, int site) {
        report(object, to -> to.listener.touched(object, to.lines.apply(site)));
    }

    public static void received(Object object, int site) {
        report(object, to -> to.listener.received(object, to.lines.apply(site)));
    }

    public static void derived(Object result, Object source) {
        report(result, to -> to.listener.derived(result, source));
    }

    public static void bound(Object object, int site) {
        report(object, to -> to.listener.bound(object, to.lines.apply(site)));
    }

    public static void named(String name, String method, int site) {
        report(name, to -> to.listener.named(method, name, to.lines.apply(site)));
    }

    public static void entered(int block) {
        Target target = TARGET.get();
        if (target != null && !target.busy) {
            target.listener.entered(block);
        }
    }

    public static void branching(int block) {
        Target target = TARGET.get();
        if (target != null && !target.busy) {
            target.listener.branching(block);
        }
    }

    public static void initialised(Class<?> type) {
        INITIALISED.add(type);
    }

    /** A null subject is left for the scene's own instruction to fail on. */
    private static void report(@Nullable Object subject, Consumer<Target> call) {
        Target target = TARGET.get();
        if (subject != null && target != null && !target.busy) {
            target.busy = true;
            try {
                call.accept(target);
            } finally {
                target.busy = false;
            }
        }
    }
}
