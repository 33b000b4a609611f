package timebox.json;

import com.fasterxml.jackson.core.io.NumberOutput;
import com.google.gson.JsonPrimitive;

/** A number kept as it is spelt, so that -0.0 and 64-bit values pass through a JSON tree unharmed. */
final class JsonNumber extends Number {
    private static final long serialVersionUID = 1L;

    private final String text;

    JsonNumber(String text) {
        this.text = text;
    }

    /** Spells a float with the fewest digits that read back the same; {@code Float.toString} varies with the JDK. */
    static JsonPrimitive of(float value) {
        return spelt(NumberOutput.toString(value, true), Float.isFinite(value));
    }

    static JsonPrimitive of(double value) {
        return spelt(NumberOutput.toString(value, true), Double.isFinite(value));
    }

    /** JSON has no NaN or infinity, so those travel as strings. */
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
