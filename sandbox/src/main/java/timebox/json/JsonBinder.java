package timebox.json;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.reflect.TypeToken;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;
import timebox.io.Names;

/**
 * Builds one value from a JSON tree, and refuses a wrong part by its path. Gson's own reading cannot be used for this,
 * because it accepts missing keys, unknown keys and unknown enum constants without a word.
 */
final class JsonBinder {
    private final boolean forFiles;
    private final Set<Class<?>> tuples;
    private final List<String> path = new ArrayList<>();
    private final TypeArguments types = new TypeArguments();

    /** Null unless the JSON is typed data. */
    private final @Nullable References references;

    JsonBinder(boolean forFiles, Set<Class<?>> tuples) {
        this.forFiles = forFiles;
        this.tuples = tuples;
        references = null;
    }

    /** Makes a binder for what {@link TypedWriter} wrote. */
    JsonBinder(References references) {
        forFiles = false;
        tuples = Set.of();
        this.references = references;
    }

    Object read(JsonElement json, Type declared) {
        Type type = types.resolve(declared);
        Class<?> raw = TypeArguments.rawOf(type);
        if (raw.isInstance(json) && raw != Object.class) {
            return json;
        }
        if (forFiles && raw == JsonPrimitive.class) {
            throw JsonScalars.wrong(json, "true, false, a number or text in quotes", path);
        }
        if (JsonScalars.covers(raw)) {
            return JsonScalars.read(json, raw, path);
        }
        if (raw.isArray()) {
            return array(json, TypeArguments.componentOf(type));
        }
        if (references != null && Containers.isContainer(raw)) {
            return container(json, type, raw);
        }
        if (Collection.class.isAssignableFrom(raw)) {
            Collection<Object> collection = raw == List.class ? new ArrayList<>() : blank("[]", type);
            collection.addAll(items(json, TypeArguments.argument(type, 0)));
            return collection;
        }
        if (Map.class.isAssignableFrom(raw)) {
            return map(
                    json,
                    raw == Map.class ? new LinkedHashMap<>() : blank("{}", type),
                    TypeArguments.argument(type, 0),
                    TypeArguments.argument(type, 1));
        }
        if (forFiles && JsonMapper.isWrapper(raw)) {
            ClassMembers members = ClassMembers.of(raw);
            return members.make(new Object[] {read(json, members.all().get(0).type())}, path);
        }
        if (tuples.contains(raw)) {
            return tuple(json, ClassMembers.of(raw));
        }
        if (raw.isSealed() && (raw.isInterface() || references != null)) {
            return object(json, kind(json, raw), true);
        }
        if (raw.getClassLoader() == null && !json.isJsonNull()) {
            return jdkValue(json, type);
        }
        if (!forFiles) {
            Unsavable.requireReadable(raw, path);
        }
        return types.within(type, () -> object(json, raw, false));
    }

    /** Reads a collection or a map of typed data, as the class that it had. */
    private Object container(JsonElement json, Type type, Class<?> declared) {
        Class<?> actual = Containers.isTagged(json)
                ? JsonScalars.oneOf(
                        json.getAsJsonObject().get(Containers.CLASS),
                        Containers.choicesFor(declared),
                        pathTo(Containers.CLASS))
                : Containers.usualFor(declared);
        JsonElement contents =
                Containers.isTagged(json) ? json.getAsJsonObject().get(Containers.ITEMS) : json;
        Type first = types.resolve(TypeArguments.argument(type, 0));
        Class<?> firstClass = TypeArguments.rawOf(first);
        if (Map.class.isAssignableFrom(actual)) {
            Type empty = actual == EnumMap.class
                    ? TypeToken.getParameterized(actual, firstClass, Object.class)
                            .getType()
                    : actual;
            return map(contents, blank("{}", empty), first, TypeArguments.argument(type, 1));
        }
        Collection<@Nullable Object> collection = blank(
                "[]",
                actual == EnumSet.class
                        ? TypeToken.getParameterized(actual, firstClass).getType()
                        : actual);
        List<@Nullable Object> items = items(contents, first);
        for (int i = 0; i < items.size(); i++) {
            // An id that names nothing is left out, as a removed entity is when it is written.
            if (items.get(i) != null
                    || collection instanceof List
                    || contents.getAsJsonArray().get(i).isJsonNull()) {
                collection.add(items.get(i));
            }
        }
        return collection;
    }

    private @Nullable Object reference(References known, JsonElement json, Class<?> type) {
        String id = (String) JsonScalars.read(json, String.class, path);
        return known.find(id, type).filter(type::isInstance).orElse(null);
    }

    /** Lets Gson read a JDK type that it knows, such as BigDecimal, UUID or AtomicInteger. */
    private Object jdkValue(JsonElement json, Type type) {
        try {
            return new Gson().fromJson(JsonPrinter.compact(json), type);
        } catch (RuntimeException e) {
            throw JsonScalars.wrong(json, "a " + TypeArguments.rawOf(type).getSimpleName(), path);
        }
    }

    /** Reads the part with this key or index, or the whole if that is null. */
    @Nullable
    Object child(@Nullable String part, JsonElement json, Type type, boolean optional) {
        boolean mayBeNull = forFiles ? optional : !(type instanceof Class<?> plain && plain.isPrimitive());
        if (json.isJsonNull() && mayBeNull) {
            return null;
        }
        if (part != null) {
            path.add(part);
        }
        Class<?> raw = references == null ? Object.class : TypeArguments.rawOf(types.resolve(type));
        Object value =
                references != null && references.covers(raw) ? reference(references, json, raw) : read(json, type);
        if (part != null) {
            path.remove(path.size() - 1);
        }
        return value;
    }

    private List<@Nullable Object> items(JsonElement json, Type itemType) {
        if (!(json instanceof JsonArray array)) {
            throw JsonScalars.wrong(json, "a list in [ ]", path);
        }
        List<@Nullable Object> items = new ArrayList<>(array.size());
        for (JsonElement item : array) {
            items.add(child("[" + items.size() + "]", item, itemType, false));
        }
        return items;
    }

    private Object array(JsonElement json, Type itemType) {
        List<@Nullable Object> items = items(json, itemType);
        Object array = Array.newInstance(TypeArguments.rawOf(types.resolve(itemType)), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }

    private Object map(JsonElement json, Map<@Nullable Object, @Nullable Object> map, Type keyType, Type valueType) {
        if (json instanceof JsonArray pairs && !JsonScalars.covers(TypeArguments.rawOf(types.resolve(keyType)))) {
            // Gson writes a map whose keys are objects as a list of [key, value] pairs.
            for (JsonElement pair : pairs) {
                if (!(pair instanceof JsonArray two) || two.size() != 2) {
                    throw JsonScalars.wrong(pair, "a [key, value] pair", path);
                }
                String part = "[" + map.size() + "]";
                map.put(child(part, two.get(0), keyType, false), child(part, two.get(1), valueType, false));
            }
            return map;
        }
        members(json).asMap().forEach((key, value) -> {
            JsonElement keyJson = JsonScalars.keyAs(key, TypeArguments.rawOf(types.resolve(keyType)));
            Object found = child(key, keyJson, keyType, false);
            if (found != null) { // Otherwise it is the id of an entity that is gone.
                map.put(found, child(key, value, valueType, false));
            }
        });
        return map;
    }

    private Object tuple(JsonElement json, ClassMembers members) {
        int size = members.all().size();
        if (!(json instanceof JsonArray array) || array.size() != size) {
            boolean tooMany = json instanceof JsonArray longer && longer.size() > size;
            BadInputException refusal = JsonScalars.wrong(json, "a list of " + size + " numbers", path);
            throw tooMany ? refusal.then("A decimal comma splits a number in two: write 0.5.") : refusal;
        }
        @Nullable Object[] values = new Object[size];
        for (int i = 0; i < size; i++) {
            values[i] = child("[" + i + "]", array.get(i), members.all().get(i).type(), false);
        }
        return members.make(values, path);
    }

    private Class<?> kind(JsonElement json, Class<?> sealed) {
        Map<String, Class<?>> kinds = ClassMembers.kindsOf(sealed);
        JsonElement kind = members(json).get(JsonMapper.KIND);
        if (kind == null) {
            throw BadInputException.at(
                    pathTo(JsonMapper.KIND),
                    "is missing. It must be one of " + Names.list(kinds.keySet()) + "."
                            + (references == null && kinds.values().stream().anyMatch(type -> !type.isRecord())
                                    ? " Json.write gives it only to records, so make each of those a record."
                                    : ""));
        }
        return JsonScalars.oneOf(kind, kinds, pathTo(JsonMapper.KIND));
    }

    private Object object(JsonElement json, Class<?> type, boolean hasKind) {
        JsonObject object = members(json);
        ClassMembers members = ClassMembers.of(type);
        for (String key : object.keySet()) {
            if (!members.keys().contains(key) && !(hasKind && key.equals(JsonMapper.KIND))) {
                String advice = forFiles ? "" : Unsavable.subclassWithKey(type, key);
                throw BadInputException.at(
                        pathTo(key),
                        advice.isEmpty()
                                ? "is not a known key. The keys here are " + Names.listWithHint(key, members.keys())
                                : advice);
            }
        }
        @Nullable Object[] values = new Object[members.all().size()];
        for (int i = 0; i < values.length; i++) {
            ClassMembers.Member member = members.all().get(i);
            JsonElement value = object.get(member.key());
            if (value != null) {
                values[i] = child(member.key(), value, member.type(), member.nullable());
            } else if (!forFiles || !member.nullable()) {
                throw BadInputException.at(pathTo(member.key()), "is missing.");
            }
        }
        return members.make(values, path);
    }

    private JsonObject members(JsonElement json) {
        if (json instanceof JsonObject object) {
            return object;
        }
        throw JsonScalars.wrong(json, "an object in { }", path);
    }

    private List<String> pathTo(String key) {
        List<String> longer = new ArrayList<>(path);
        longer.add(key);
        return longer;
    }

    /** Makes an empty collection or map. Gson knows which class to use for a Set, a Deque, an EnumMap and the rest. */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    private static <T> T blank(String emptyJson, Type type) {
        return new Gson().fromJson(emptyJson, type);
    }
}
