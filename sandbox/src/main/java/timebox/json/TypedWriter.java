package timebox.json;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.reflect.TypeToken;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;
import timebox.io.Names;

/** Builds the JSON tree of typed data. It follows the declared types, as {@link JsonBinder} will when it reads. */
final class TypedWriter {
    /** Leaves room for the machine and the level that may hold the data in a save. */
    private static final int DEEPEST = JsonText.MAX_DEPTH - 8;

    /** Sees only classes of the JDK, so it can be shared without keeping a scene's classes in memory. */
    private static final Gson JDK_VALUES = JsonMapper.SCENE_DATA.newGson();

    private final References references;
    private final List<String> path = new ArrayList<>();
    private final TypeArguments types = new TypeArguments();

    TypedWriter(References references, Class<?> root) {
        this.references = references;
        path.add(root.getSimpleName());
    }

    JsonElement write(@Nullable Object value, Type declared) {
        if (value == null) {
            return JsonNull.INSTANCE;
        }
        Type type = types.resolve(declared);
        Class<?> raw = TypeToken.get(type).getRawType();
        if (references.covers(raw)) {
            return references.idOf(value).<JsonElement>map(JsonPrimitive::new).orElse(JsonNull.INSTANCE);
        }
        if (JsonScalars.covers(raw)) {
            return scalar(value);
        }
        if (raw.isArray()) {
            Type itemType = TypeArguments.componentOf(type);
            JsonArray array = new JsonArray();
            for (int i = 0; i < Array.getLength(value); i++) {
                array.add(child("[" + i + "]", Array.get(value, i), itemType));
            }
            return array;
        }
        if (Containers.isContainer(raw)) {
            JsonElement contents = value instanceof Map<?, ?> map ? map(map, type) : items((Collection<?>) value, type);
            return Containers.withClass(value, raw, contents, path);
        }
        return object(value, type, raw);
    }

    private JsonElement object(Object value, Type type, Class<?> declared) {
        Class<?> actual = value.getClass();
        JsonObject object = new JsonObject();
        if (declared.isSealed() && ClassMembers.kindsOf(declared).containsValue(actual)) {
            object.addProperty(JsonMapper.KIND, JsonMapper.kindOf(actual));
        } else {
            Unsavable.requireReadable(declared, path);
            if (Unsavable.isJdk(declared)) {
                return scalar(value);
            }
            if (actual != declared) {
                throw Unsavable.subclass(actual, declared, path);
            }
        }
        Unsavable.requireReadable(actual, path);
        return types.within(type, () -> {
            for (ClassMembers.Member member : ClassMembers.of(actual).all()) {
                if (object.has(member.key())) {
                    throw BadInputException.at(
                            path,
                            "would have the key " + Names.quote(member.key()) + " twice. Rename that field of "
                                    + actual.getSimpleName() + ".");
                }
                object.add(member.key(), child(member.key(), member.valueIn(value), member.type()));
            }
            return object;
        });
    }

    private JsonElement items(Collection<?> collection, Type type) {
        boolean keepsNull = collection instanceof List;
        JsonArray array = new JsonArray(collection.size());
        for (Object item : collection) {
            JsonElement json = child("[" + array.size() + "]", item, TypeArguments.argument(type, 0));
            if (keepsNull || item == null || !json.isJsonNull()) {
                array.add(json);
            }
        }
        return collection instanceof Set && !JsonAdapters.hasOwnOrder(collection) ? JsonAdapters.sorted(array) : array;
    }

    /** Writes an object if the keys are scalars or ids, and otherwise a list of [key, value] pairs. */
    private JsonElement map(Map<?, ?> map, Type type) {
        Type keyType = types.resolve(TypeArguments.argument(type, 0));
        Class<?> keyClass = TypeToken.get(keyType).getRawType();
        boolean textKeys = JsonScalars.covers(keyClass) || references.covers(keyClass);
        JsonObject object = new JsonObject();
        JsonArray pairs = new JsonArray();
        map.forEach((key, value) -> {
            if (key == null) {
                throw BadInputException.at(path, "has the key null, which cannot be saved.");
            }
            JsonElement keyJson = child("[" + pairs.size() + "]", key, keyType);
            if (!textKeys) {
                JsonArray pair = new JsonArray();
                pair.add(keyJson);
                pair.add(child("[" + pairs.size() + "]", value, TypeArguments.argument(type, 1)));
                pairs.add(pair);
            } else if (!keyJson.isJsonNull()) {
                object.add(keyJson.getAsString(), child(keyJson.getAsString(), value, TypeArguments.argument(type, 1)));
            }
        });
        JsonElement tree = textKeys ? object : pairs;
        return JsonAdapters.hasOwnOrder(map) ? tree : JsonAdapters.sorted(tree);
    }

    private JsonElement scalar(Object value) {
        try {
            return Unsavable.isJdk(value.getClass())
                    ? JDK_VALUES.toJsonTree(value)
                    : JsonMapper.SCENE_DATA.toTree(value);
        } catch (com.google.gson.JsonIOException e) {
            throw Unsavable.notData(value.getClass(), path);
        }
    }

    private JsonElement child(String part, @Nullable Object value, Type type) {
        if (path.size() > DEEPEST) {
            throw BadInputException.at(
                    path.subList(0, 4),
                    "goes on without end, or too deep to save. Look for an object that refers to itself.");
        }
        path.add(part);
        JsonElement json = write(value, type);
        path.remove(path.size() - 1);
        return json;
    }
}
