package timebox.save;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import timebox.json.JsonPrinter;
import timebox.json.JsonText;

/**
 * What a state machine saves: the name of its state ("" for none) and that state's data.
 *
 * @param beneath the states that wait in the stack, bottom first
 */
public record MachineData(String state, String data, List<MachineData> beneath) {
    private record Form(
            String state,
            @Nullable JsonElement data,
            @Nullable List<Stacked> beneath) {}

    private record Stacked(String state, @Nullable JsonElement data) {}

    public MachineData(String state, String data) {
        this(state, data, List.of());
    }

    public static MachineData parse(String text) {
        Form form = FileJson.MAPPER.read(text, Form.class);
        List<MachineData> beneath = new ArrayList<>();
        for (Stacked stacked : Objects.requireNonNullElse(form.beneath(), List.<Stacked>of())) {
            beneath.add(new MachineData(
                    stacked.state(), dataIn(text, stacked.data(), "beneath", "[" + beneath.size() + "]", "data")));
        }
        return new MachineData(form.state(), dataIn(text, form.data(), "data"), beneath);
    }

    /** Returns a copy in which every state of the stack has been through this change. */
    public MachineData changeEach(UnaryOperator<MachineData> change) {
        MachineData top = change.apply(new MachineData(state, data));
        return new MachineData(top.state, top.data, beneath.stream().map(change).toList());
    }

    /**
     * Returns the machine's JSON. Data that is a JSON object is nested exactly as written, and other data is a string.
     */
    public String text() {
        return text(Save.MAX_DATA_DEPTH - 1);
    }

    private String text(int depthLeft) {
        boolean nested = JsonText.asObject(data, depthLeft).isPresent();
        String stack = beneath.isEmpty()
                ? ""
                : beneath.stream()
                        .map(stacked -> stacked.text(depthLeft - 2))
                        .collect(Collectors.joining(",", ",\"beneath\":[", "]"));
        return "{\"state\":" + quoted(state) + ",\"data\":" + (nested ? data : quoted(data)) + stack + "}";
    }

    private static String dataIn(String text, @Nullable JsonElement data, String... path) {
        if (data == null) {
            return "";
        }
        if (!data.isJsonObject()) {
            return FileJson.MAPPER.fromTree(data, String.class, path);
        }
        JsonText.Span span = JsonText.nearest(text, List.of(path)).orElseThrow();
        // Keeps the white space around the object, such as the line break that ends a text block.
        int start = text.substring(0, span.start()).stripTrailing().length();
        int end = text.length() - text.substring(span.end()).stripLeading().length();
        return text.substring(start, end);
    }

    private static String quoted(String text) {
        return JsonPrinter.compact(new JsonPrimitive(text));
    }
}
