package timebox.timeline.track;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import timebox.frame.EditedList;
import timebox.frame.EditedList.Edit;
import timebox.frame.EditedList.Kind;
import timebox.save.FileJson;

/**
 * Writes a value as JSON that holds only how it differs from an earlier one. {@link ChangeReader} reads it.
 *
 * <p>A record has only the components that changed. A list is an array if it is written whole, and otherwise
 * {@code {"edits": [...]}}. Each edit starts with its distance from the edit before: {@code [2]} removes an item,
 * {@code [2, change]} changes one, and {@code [2, "+", item]} inserts one. For example, the third machine changes state:
 *
 * <pre>{"machines":{"edits":[[2,{"current":"Chase"}]]}}</pre>
 */
final class ChangeWriter {
    static final String EDITS = "edits";

    private ChangeWriter() {}

    /** Returns the change from one value to another, or null if there is none. */
    @SuppressWarnings("ReferenceEquality") // Most parts of a frame are the very objects of the frame before.
    static @Nullable JsonElement change(@Nullable Object before, @Nullable Object after) {
        if (before == after) {
            return null;
        }
        if (before instanceof List<?> earlier && after instanceof List<?> later) {
            return listChange(objects(earlier), objects(later));
        }
        if (before != null && after != null && before.getClass() == after.getClass() && hasComponents(after)) {
            JsonObject changed = new JsonObject();
            for (RecordType.Component component :
                    RecordType.of(after.getClass()).components()) {
                JsonElement change = change(component.valueIn(before), component.valueIn(after));
                if (change != null) {
                    changed.add(component.name(), change);
                }
            }
            return changed.isEmpty() ? null : changed;
        }
        return Objects.equals(before, after) ? null : whole(after);
    }

    /** Returns a value whole, but for the components that are blank. */
    static JsonElement whole(@Nullable Object value) {
        if (value == null) {
            return JsonNull.INSTANCE;
        }
        if (value instanceof String text) {
            return new JsonPrimitive(text);
        }
        if (value instanceof List<?> items) {
            JsonArray array = new JsonArray(items.size());
            items.forEach(item -> array.add(whole(item)));
            return array;
        }
        if (value instanceof Map<?, ?> map) {
            JsonObject object = new JsonObject();
            map.forEach((key, item) -> object.add((String) key, whole(item)));
            return object;
        }
        return hasComponents(value) ? wholeRecord(value) : FileJson.MAPPER.toTree(value);
    }

    private static JsonObject wholeRecord(Object record) {
        RecordType type = RecordType.of(record.getClass());
        JsonObject object = new JsonObject();
        if (type.kind() != null) {
            object.addProperty(RecordType.KIND, type.kind());
        }
        for (RecordType.Component component : type.components()) {
            Object value = component.valueIn(record);
            if (!Objects.equals(value, component.blank())) {
                object.add(component.name(), whole(value));
            }
        }
        return object;
    }

    private static @Nullable JsonElement listChange(List<Object> before, List<Object> after) {
        if (before.isEmpty() && after.isEmpty()) {
            return null;
        }
        JsonArray edits = new JsonArray();
        int last = 0;
        for (Edit<Object> edit : EditedList.editsBetween(before, after).orElseGet(() -> compare(before, after))) {
            JsonArray written = new JsonArray(3);
            written.add(edit.index() - last);
            switch (edit.kind()) {
                case INSERT -> {
                    written.add("+");
                    written.add(whole(edit.item()));
                }
                case REPLACE ->
                    written.add(Objects.requireNonNullElseGet(
                            change(edit.replaced(), edit.item()), () -> whole(edit.item())));
                case REMOVE -> {}
            }
            edits.add(written);
            last = edit.index();
        }
        JsonObject change = new JsonObject();
        change.add(EDITS, edits);
        return edits.isEmpty() ? null : change;
    }

    /** Finds edits that turn one list into another. Items are matched by place, from the front and from the back. */
    private static List<Edit<Object>> compare(List<Object> before, List<Object> after) {
        int end = before.size();
        int newEnd = after.size();
        while (end > 0 && newEnd > 0 && before.get(end - 1).equals(after.get(newEnd - 1))) {
            end--;
            newEnd--;
        }
        List<Edit<Object>> edits = new ArrayList<>();
        for (int i = 0; i < Math.max(end, newEnd); i++) {
            if (i >= end) {
                edits.add(new Edit<>(Kind.INSERT, i, null, after.get(i)));
            } else if (i >= newEnd) {
                edits.add(new Edit<>(Kind.REMOVE, newEnd, null, before.get(i)));
            } else if (!before.get(i).equals(after.get(i))) {
                edits.add(new Edit<>(Kind.REPLACE, i, before.get(i), after.get(i)));
            }
        }
        return edits;
    }

    private static boolean hasComponents(Object value) {
        return RecordType.covers(value.getClass());
    }

    @SuppressWarnings("unchecked") // The list is only read.
    static List<Object> objects(List<?> list) {
        return (List<Object>) list;
    }
}
