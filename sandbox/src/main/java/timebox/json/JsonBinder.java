package timebox.json;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.reflect.TypeToken;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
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
    private final Map<Type, Type> typeArguments = new HashMap<>();

    JsonBinder(boolean forFiles, Set<Class<?>> tuples) {
        this.forFiles = forFiles;
        this.tuples = tuples;
    }

    Object read(JsonElement json, Type declared) {
        Type type = resolve(declared);
        Class<?> raw = TypeToken.get(type).getRawType();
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
            return array(
                    json,
                    type instanceof GenericArrayType generic
                            ? generic.getGenericComponentType()
                            : raw.getComponentType());
        }
        if (Collection.class.isAssignableFrom(raw)) {
            Collection<Object> collection = raw == List.class ? new ArrayList<>() : blank("[]", type);
            collection.addAll(items(json, argument(type, 0)));
            return collection;
        }
        if (Map.class.isAssignableFrom(raw)) {
            return map(
                    json,
                    raw == Map.class ? new LinkedHashMap<>() : blank("{}", type),
                    argument(type, 0),
                    argument(type, 1));
        }
        if (forFiles && JsonMapper.isWrapper(raw)) {
            ClassMembers members = ClassMembers.of(raw);
            return members.make(new Object[] {read(json, members.all().get(0).type())}, path);
        }
        if (tuples.contains(raw)) {
            return tuple(json, ClassMembers.of(raw));
        }
        if (raw.isInterface() && raw.isSealed()) {
            return object(json, kind(json, raw));
        }
        if (raw.getClassLoader() == null && !json.isJsonNull()) {
            return jdkValue(json, type);
        }
        return generic(json, type, raw);
    }

    /** Lets Gson read a JDK type that it knows, such as BigDecimal, UUID or AtomicInteger. */
    private Object jdkValue(JsonElement json, Type type) {
        try {
            return new Gson().fromJson(JsonPrinter.compact(json), type);
        } catch (RuntimeException e) {
            throw JsonScalars.wrong(
                    json, "a " + TypeToken.get(type).getRawType().getSimpleName(), path);
        }
    }

    private Object generic(JsonElement json, Type type, Class<?> raw) {
        if (!(type instanceof ParameterizedType)) {
            return object(json, raw);
        }
        Map<Type, Type> outer = new HashMap<>(typeArguments);
        TypeVariable<?>[] variables = raw.getTypeParameters();
        for (int i = 0; i < variables.length; i++) {
            typeArguments.put(variables[i], resolve(argument(type, i)));
        }
        Object value = object(json, raw);
        typeArguments.putAll(outer);
        return value;
    }

    private @Nullable Object child(String part, JsonElement json, Type type, boolean optional) {
        boolean mayBeNull = forFiles ? optional : !(type instanceof Class<?> plain && plain.isPrimitive());
        if (json.isJsonNull() && mayBeNull) {
            return null;
        }
        path.add(part);
        Object value = read(json, type);
        path.remove(path.size() - 1);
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
        Object array = Array.newInstance(TypeToken.get(resolve(itemType)).getRawType(), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }

    private Object map(JsonElement json, Map<@Nullable Object, @Nullable Object> map, Type keyType, Type valueType) {
        if (json instanceof JsonArray pairs
                && !JsonScalars.covers(TypeToken.get(resolve(keyType)).getRawType())) {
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
            JsonElement keyJson =
                    JsonScalars.keyAs(key, TypeToken.get(resolve(keyType)).getRawType());
            map.put(child(key, keyJson, keyType, false), child(key, value, valueType, false));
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
                    pathTo(JsonMapper.KIND), "is missing. It must be one of " + Names.list(kinds.keySet()) + ".");
        }
        return JsonScalars.oneOf(kind, kinds, pathTo(JsonMapper.KIND));
    }

    private Object object(JsonElement json, Class<?> type) {
        JsonObject object = members(json);
        ClassMembers members = ClassMembers.of(type);
        for (String key : object.keySet()) {
            if (!members.keys().contains(key)) {
                throw BadInputException.at(
                        pathTo(key),
                        "is not a known key. The keys here are " + Names.listWithHint(key, members.keys()));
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

    private Type resolve(Type type) {
        if (type instanceof WildcardType wildcard) {
            return resolve(wildcard.getUpperBounds()[0]);
        }
        return type instanceof TypeVariable<?> ? typeArguments.getOrDefault(type, Object.class) : type;
    }

    private static Type argument(Type type, int index) {
        return type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[index] : Object.class;
    }

    /** Makes an empty collection or map. Gson knows which class to use for a Set, a Deque, an EnumMap and the rest. */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    private static <T> T blank(String emptyJson, Type type) {
        return new Gson().fromJson(emptyJson, type);
    }
}
