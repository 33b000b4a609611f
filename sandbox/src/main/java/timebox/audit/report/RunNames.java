package timebox.audit.report;

import java.math.BigDecimal;
import java.math.MathContext;
import org.apache.commons.lang3.StringUtils;
import timebox.audit.proof.Symptom;

/** What a report calls the two runs that it compares, as in "-5.95 after the load, -2.95 in the original". */
record RunNames(String inSecond, String inFirst) {
    static final RunNames LOAD = new RunNames("after the load", "in the original");
    static final RunNames TWO_RUNS = new RunNames("in one run", "in another");
    private static final RunNames SAVES = new RunNames("if the game is seldom saved", "if it is saved at every tick");

    private static final int FEWEST_DIGITS = 3;
    private static final int MOST_DIGITS = 17;
    private static final int LONGEST = 100;
    private static final int CONTEXT = 20;

    static RunNames of(Symptom.SecondRun second) {
        return switch (second) {
            case LOADED -> LOAD;
            case REPEATED -> TWO_RUNS;
            case SELDOM_SAVED -> SAVES;
        };
    }

    /** Returns the two values with their runs. Numbers get as few digits as tell them apart. */
    String values(Object first, Object second) {
        if (first instanceof String one && second instanceof String other) {
            int alike = StringUtils.indexOfDifference(one, other);
            if (alike > LONGEST - CONTEXT) { // Otherwise both would be cut off before they differ.
                return values("..." + one.substring(alike - CONTEXT), "..." + other.substring(alike - CONTEXT));
            }
        }
        for (int digits = FEWEST_DIGITS; ; digits++) {
            String a = text(first, digits);
            String b = text(second, digits);
            if (!a.equals(b) || digits == MOST_DIGITS) {
                return b + " " + inSecond + ", " + a + " " + inFirst;
            }
        }
    }

    /** Returns "after the load, but not in the original", or the other way round. */
    String only(boolean first) {
        return first ? inFirst + ", but not " + inSecond : inSecond + ", but not " + inFirst;
    }

    private static String text(Object value, int digits) {
        if (!(value instanceof Float || value instanceof Double)) {
            String text = value.toString();
            return text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text;
        }
        double number = ((Number) value).doubleValue();
        if (!Double.isFinite(number) || number == 0) {
            return Double.toString(number);
        }
        BigDecimal exact = new BigDecimal(number);
        int wholeDigits = exact.precision() - exact.scale();
        BigDecimal rounded =
                exact.round(new MathContext(Math.max(digits, wholeDigits))).stripTrailingZeros();
        if (Math.abs(wholeDigits) > 8) {
            return rounded.toString();
        }
        return rounded.toPlainString() + (rounded.scale() > 0 ? "" : ".0");
    }
}
