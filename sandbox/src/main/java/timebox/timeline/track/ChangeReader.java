package timebox.timeline.track;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import timebox.frame.EditedList;
import timebox.frame.EditedList.Edit;
import timebox.frame.EditedList.Kind;
import timebox.io.BadInputException;
import timebox.save.FileJson;

/**
 * Reads what {@link ChangeWriter} wrote. A component that is left out keeps its earlier value, or is blank if there is
 * none. So a file that was written before a component was added still opens.
 */
final class ChangeReader {
    private static final ClassValue<Map<String, Class<?>>> KINDS = new ClassValue<>() {
        @Override
        protected Map<String, Class<?>> computeValue(Class<?> sealed) {
            Map<String, Class<?>> kinds = new LinkedHashMap<>();
            for (Class<?> type : sealed.getPermittedSubclasses()) {
                kinds.putAll(
                        type.isSealed()
                                ? get(type)
                                : Map.of(
                                        Objects.requireNonNull(
                                                RecordType.of(type).kind()),
                                        type));
            }
            return kinds;
        }
    };

    /** The items of each list that was last edited, so that its next edit does not have to put them together again. */
    private final IdentityHashMap<List<Object>, List<Object>> itemsOf = new IdentityHashMap<>();

    /** Returns a value with a change applied. With no earlier value, the JSON is the value whole. */
    <T> T read(JsonElement json, @Nullable T before, Class<T> type) {
        return type.cast(value(json, before, type));
    }

    /** Returns an equal record whose lists are plain, so that reading them does not go through a chunk's edits. */
    @SuppressWarnings("unchecked") // The copy has the class of the original.
    static <T extends Record> T withPlainLists(T record) {
        RecordType type = RecordType.of(record.getClass());
        @Nullable Object[] values = new Object[type.components().size()];
        boolean anyEdited = false;
        for (int i = 0; i < values.length; i++) {
            values[i] = type.components().get(i).valueIn(record);
            if (values[i] instanceof EditedList<?> edited) {
                values[i] = List.copyOf(edited);
                anyEdited = true;
            }
        }
        return anyEdited ? (T) type.make(values) : record;
    }

    private Object value(JsonElement json, @Nullable Object before, Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            return generic.getRawType() == Map.class ? map(json, arguments[1]) : list(json, before, arguments[0]);
        }
        Class<?> declared = (Class<?>) type;
        if (declared == String.class && json instanceof JsonPrimitive text && text.isString()) {
            return text.getAsString();
        }
        if (RecordType.covers(declared)) {
            return record(object(json), before, declared);
        }
        if (declared.isInterface()) {
            JsonElement kind = object(json).get(RecordType.KIND);
            if (kind == null && before != null) {
                return record(object(json), before, before.getClass());
            }
            Class<?> named =
                    kind instanceof JsonPrimitive name ? KINDS.get(declared).get(name.getAsString()) : null;
            if (named == null) {
                throw damaged();
            }
            return record(object(json), null, named);
        }
        return FileJson.MAPPER.fromTree(json, declared);
    }

    private Object record(JsonObject json, @Nullable Object before, Class<?> declared) {
        RecordType type = RecordType.of(declared);
        @Nullable Object[] values = new Object[type.components().size()];
        for (int i = 0; i < values.length; i++) {
            RecordType.Component component = type.components().get(i);
            JsonElement change = json.get(component.name());
            Object earlier = before == null ? component.blank() : component.valueIn(before);
            values[i] =
                    change == null ? earlier : change.isJsonNull() ? null : value(change, earlier, component.type());
            if (values[i] == null && !component.nullable()) {
                throw damaged();
            }
        }
        return type.make(values);
    }

    private Map<String, Object> map(JsonElement json, Type itemType) {
        Map<String, Object> map = new LinkedHashMap<>();
        object(json).asMap().forEach((key, item) -> map.put(key, value(item, null, itemType)));
        return map;
    }

    private List<Object> list(JsonElement json, @Nullable Object before, Type itemType) {
        if (json instanceof JsonArray whole) {
            return whole.asList().stream()
                    .map(item -> value(item, null, itemType))
                    .toList();
        }
        if (!(before instanceof List<?> earlier && object(json).get(ChangeWriter.EDITS) instanceof JsonArray edits)) {
            throw damaged();
        }
        List<Object> list = ChangeWriter.objects(earlier);
        List<Object> items = Objects.requireNonNullElseGet(itemsOf.remove(list), () -> new ArrayList<>(earlier));
        int index = 0;
        for (JsonElement written : edits) {
            Edit<Object> edit = edit(written, index, items, itemType);
            edit.applyTo(items);
            list = new EditedList<>(list, edit);
            index = edit.index();
        }
        itemsOf.put(list, items);
        return list;
    }

    private Edit<Object> edit(JsonElement json, int lastIndex, List<Object> items, Type itemType) {
        if (!(json instanceof JsonArray parts)
                || parts.isEmpty()
                || !(parts.get(0) instanceof JsonPrimitive distance && distance.isNumber())) {
            throw damaged();
        }
        int index = lastIndex + distance.getAsInt();
        boolean inserts = parts.size() == 3;
        if (index < 0 || index >= items.size() + (inserts ? 1 : 0)) {
            throw damaged();
        }
        if (inserts) {
            return new Edit<>(Kind.INSERT, index, null, value(parts.get(2), null, itemType));
        }
        Object old = items.get(index);
        return parts.size() == 1
                ? new Edit<>(Kind.REMOVE, index, null, old)
                : new Edit<>(Kind.REPLACE, index, old, value(parts.get(1), old, itemType));
    }

    private static JsonObject object(JsonElement json) {
        if (json instanceof JsonObject object) {
            return object;
        }
        throw damaged();
    }

    private static BadInputException damaged() {
        return new BadInputException("its events are damaged.");
    }
}
