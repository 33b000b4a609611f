package timebox.audit.compare;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.engine.Probe;

/** Runs a scene's save code only from a tick on. Playing up to that tick is then quicker. */
public final class SavesFrom implements Probe.LoadInterceptor {
    private final long tick;
    private @Nullable Probe probe;

    public SavesFrom(long tick) {
        this.tick = tick;
    }

    @Override
    public void attached(Probe given) {
        probe = given;
    }

    @Override
    public <T> T askForData(Supplier<T> ask, T ifSkipped) {
        return probe == null || probe.stage().tick() >= tick ? ask.get() : ifSkipped;
    }
}
