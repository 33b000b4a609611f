package timebox.engine.stage;

import java.util.random.RandomGenerator;

/** The SplitMix64 generator, whose whole state is one long. */
public final class SavedRandom implements RandomGenerator {
    private long state;

    public SavedRandom(long seed) {
        state = seed;
    }

    public long state() {
        return state;
    }

    public void setState(long saved) {
        state = saved;
    }

    @Override
    public long nextLong() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    // The JDK's own versions of the methods below have changed between releases, and a save must replay on all of them.

    /** Java 17 may round up to a negative bound and then step past it. Later releases stay below it, as this does. */
    @Override
    public float nextFloat(float origin, float bound) {
        requireRange(origin, bound, bound - origin);
        return Math.min(nextFloat() * (bound - origin) + origin, Math.nextDown(bound));
    }

    @Override
    public double nextDouble(double origin, double bound) {
        requireRange(origin, bound, bound - origin);
        return Math.min(nextDouble() * (bound - origin) + origin, Math.nextDown(bound));
    }

    private static void requireRange(double origin, double bound, double width) {
        if (!(origin < bound && Double.isFinite(width))) {
            throw new IllegalArgumentException("bound must be greater than origin, by a finite amount");
        }
    }

    @Override
    public double nextGaussian() {
        return StrictMath.sqrt(2 * nextExponential()) * StrictMath.cos(2 * Math.PI * nextDouble());
    }

    @Override
    public double nextGaussian(double mean, double deviation) {
        return mean + deviation * nextGaussian();
    }

    @Override
    public double nextExponential() {
        return -StrictMath.log1p(-nextDouble());
    }
}
