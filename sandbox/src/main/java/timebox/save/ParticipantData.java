package timebox.save;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;
import timebox.json.JsonPrinter;
import timebox.json.JsonText;

/**
 * A participant's text as a save shows it. A JSON object is nested, so that it can be read, and other text is a string.
 */
public record ParticipantData(JsonElement json) {
    public static ParticipantData of(String text) {
        return new ParticipantData(JsonText.asObject(text, Save.MAX_DATA_DEPTH)
                .map(JsonElement.class::cast)
                .orElseGet(() -> new JsonPrimitive(text)));
    }

    /** Converts every participant's text, and puts into {@code verbatim} each that would print differently. */
    static Map<String, ParticipantData> of(Map<String, String> texts, Map<String, String> verbatim) {
        return FileParts.mapValues(texts, (id, text) -> {
            ParticipantData data = of(text);
            if (!data.toText(id, null).equals(text)) {
                verbatim.put(id, text);
            }
            return data;
        });
    }

    static Map<String, String> toTexts(Map<String, ParticipantData> participants, Map<String, String> verbatim) {
        return FileParts.mapValues(participants, (id, data) -> data.toText(id, verbatim.get(id)));
    }

    /**
     * Returns the text to give back to the participant with this id.
     *
     * @param verbatim the exact text that it gave, which is returned unless the nested copy has been edited
     */
    String toText(String id, @Nullable String verbatim) {
        if (json instanceof JsonPrimitive text && text.isString()) {
            return text.getAsString();
        }
        if (!json.isJsonObject()) {
            throw BadInputException.at(List.of("participants", id), "must be an object in { }, or text in quotes.");
        }
        if (verbatim != null
                && JsonText.asObject(verbatim, Save.MAX_DATA_DEPTH)
                        .map(JsonPrinter::sorted)
                        .equals(Optional.of(JsonPrinter.sorted(json)))) {
            return verbatim;
        }
        return JsonPrinter.compact(json);
    }
}
