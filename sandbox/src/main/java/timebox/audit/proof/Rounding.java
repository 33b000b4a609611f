package timebox.audit.proof;

import java.util.Arrays;

/** Tells a number that has lost digits from one that is simply another. */
final class Rounding {
    private static final double[] FINE_STEPS = {1e-8, 1e-7, 1e-6, 1e-5, 1e-4, 1e-3, 0.01, 1 / 60.0, 0.1};
    private static final double[] COARSE_STEPS = {0.25, 0.5, 1};

    /** Ticks that are saved as seconds, and the like. */
    private static final double[] WHOLE_STEPS = {10, 60, 100, 1000};

    private static final double FLOAT_PRECISION = 3e-7;

    private Rounding() {}

    /** Returns whether the second is the first with its last digits lost, which no clamp would do. */
    static boolean isFine(Number exact, Number loaded) {
        double a = exact.doubleValue();
        double b = loaded.doubleValue();
        return Math.abs(a - b) <= FLOAT_PRECISION * Math.abs(a)
                || (b != Math.rint(b) && Arrays.stream(FINE_STEPS).anyMatch(step -> isRounded(a, b, step)));
    }

    /** Returns whether the second is the first rounded in any usual way, such as to a whole number. */
    static boolean isAny(Number exact, Number loaded) {
        double a = exact.doubleValue();
        double b = loaded.doubleValue();
        boolean whole = !(exact instanceof Float || exact instanceof Double);
        return isFine(exact, loaded)
                || Arrays.stream(whole ? WHOLE_STEPS : COARSE_STEPS)
                        .anyMatch(step ->
                                isRounded(a, b, step) && (!whole || step == 60 || b == 0 || Math.abs(a) > step));
    }

    private static boolean isRounded(double exact, double loaded, double step) {
        double slack = FLOAT_PRECISION * Math.abs(loaded);
        return Math.abs(exact - loaded) < step + slack && Math.abs(Math.IEEEremainder(loaded, step)) <= slack;
    }
}
