package timebox.save;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.json.JsonPrinter;
import timebox.json.JsonText;

/** What a state machine saves: the name of its state ("" for none) and that state's data. */
public record MachineData(String state, String data) {
    private record Form(String state, @Nullable JsonElement data) {}

    public static MachineData parse(String text) {
        Form form = FileJson.MAPPER.read(text, Form.class);
        JsonElement data = form.data();
        if (data == null) {
            return new MachineData(form.state(), "");
        }
        if (data.isJsonObject()) {
            JsonText.Span span = JsonText.nearest(text, List.of("data")).orElseThrow();
            // Keeps the white space around the object, such as the line break that ends a text block.
            int start = text.substring(0, span.start()).stripTrailing().length();
            int end = text.length() - text.substring(span.end()).stripLeading().length();
            return new MachineData(form.state(), text.substring(start, end));
        }
        return new MachineData(form.state(), FileJson.MAPPER.fromTree(data, String.class, "data"));
    }

    /**
     * Returns the machine's JSON. Data that is a JSON object is nested exactly as written, and other data is a string.
     */
    public String text() {
        boolean nested = JsonText.asObject(data, Save.MAX_DATA_DEPTH - 1).isPresent();
        return "{\"state\":" + quoted(state) + ",\"data\":" + (nested ? data : quoted(data)) + "}";
    }

    private static String quoted(String text) {
        return JsonPrinter.compact(new JsonPrimitive(text));
    }
}
