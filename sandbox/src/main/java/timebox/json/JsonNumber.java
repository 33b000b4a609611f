package timebox.json;

import com.fasterxml.jackson.core.io.NumberOutput;
import com.google.gson.JsonPrimitive;

/** A JSON number, kept as its text. Converting it would lose -0.0 and the last digits of a 64-bit value. */
public final class JsonNumber extends Number {
    private static final long serialVersionUID = 1L;

    private final String text;

    JsonNumber(String text) {
        this.text = text;
    }

    /** Returns the fewest digits that read back as the same float. Unlike {@code Float.toString}, every JDK agrees. */
    public static String text(float value) {
        return NumberOutput.toString(value, true);
    }

    /** Returns the fewest digits that read back as the same double. */
    public static String text(double value) {
        return NumberOutput.toString(value, true);
    }

    static JsonPrimitive of(float value) {
        return spelt(text(value), Float.isFinite(value));
    }

    static JsonPrimitive of(double value) {
        return spelt(text(value), Double.isFinite(value));
    }

    /** Returns a number, or a string for NaN and infinity, which JSON has no numbers for. */
    private static JsonPrimitive spelt(String text, boolean finite) {
        return finite ? new JsonPrimitive(new JsonNumber(text)) : new JsonPrimitive(text);
    }

    @Override
    public int intValue() {
        return (int) doubleValue();
    }

    @Override
    public long longValue() {
        return (long) doubleValue();
    }

    @Override
    public float floatValue() {
        return Float.parseFloat(text);
    }

    @Override
    public double doubleValue() {
        return Double.parseDouble(text);
    }

    @Override
    public String toString() {
        return text;
    }
}
