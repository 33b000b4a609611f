package timebox.engine.schedule;

/** The number of a run's present tick. */
public final class TickClock {
    private long tick;

    public long tick() {
        SceneThread.check();
        return tick;
    }

    public void setTick(long value) {
        tick = value;
    }
}
