package timebox.json;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import timebox.author.AuthorCode;
import timebox.io.BadInputException;

/**
 * Tells Gson where Timebox's JSON differs from its own: tuples, wrappers, the "kind" key, and the sorting of maps and
 * sets that have no order, which keeps hashes stable.
 */
final class JsonAdapters implements TypeAdapterFactory {
    private final Set<Class<?>> tuples;
    private final boolean sceneData;

    JsonAdapters(Set<Class<?>> tuples, boolean sceneData) {
        this.tuples = tuples;
        this.sceneData = sceneData;
    }

    @Override
    public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> token) {
        Class<?> type = token.getRawType();
        if (!sceneData && JsonMapper.isWrapper(type)) {
            ClassMembers.Member tree = ClassMembers.of(type).all().get(0);
            return keepingNulls(gson, value -> (JsonElement) tree.valueIn(value));
        }
        if (!sceneData && type == OptionalDouble.class) {
            return keepingNulls(
                    gson,
                    value -> ((OptionalDouble) value).isPresent()
                            ? JsonNumber.of(((OptionalDouble) value).getAsDouble())
                            : JsonNull.INSTANCE);
        }
        if (tuples.contains(type)) {
            return asTuple(gson, ClassMembers.of(type));
        }
        if (JsonMapper.hasKind(type)) {
            return reshaping(gson, token, (value, tree) -> withKind(type, tree.getAsJsonObject()));
        }
        if (type.isInterface() && type.isSealed()) {
            return writing(gson, gson::toJsonTree);
        }
        if (sceneData && (Map.class.isAssignableFrom(type) || Set.class.isAssignableFrom(type))) {
            return reshaping(gson, token, (value, tree) -> hasOwnOrder(value) ? tree : sorted(tree));
        }
        if (sceneData && isNotData(type)) {
            throw Unsavable.notData(type, List.of());
        }
        return null;
    }

    /**
     * Returns whether a type must be refused. Gson would write it as null or {}, or would follow its fields through the
     * whole physics world.
     */
    static boolean isNotData(Class<?> type) {
        boolean unnamed = type.isAnonymousClass()
                || type.isSynthetic()
                || (type.isLocalClass() && !Modifier.isStatic(type.getModifiers()));
        boolean collection = Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
        return (unnamed && !collection && !Enum.class.isAssignableFrom(type))
                || (!type.isEnum()
                        && (type.getName().startsWith("org.jbox2d.dynamics.") || AuthorCode.isInternal(type)));
    }

    static boolean hasOwnOrder(Object value) {
        return value instanceof LinkedHashMap
                || value instanceof SortedMap
                || value instanceof LinkedHashSet
                || value instanceof SortedSet;
    }

    static JsonElement sorted(JsonElement tree) {
        if (tree instanceof JsonArray array) {
            return arrayOf(array.asList().stream()
                    .sorted(Comparator.comparing(JsonPrinter::compact))
                    .toList());
        }
        JsonObject sorted = new JsonObject();
        new TreeMap<>(tree.getAsJsonObject().asMap()).forEach(sorted::add);
        return sorted;
    }

    private static JsonArray arrayOf(Collection<JsonElement> items) {
        JsonArray array = new JsonArray(items.size());
        items.forEach(array::add);
        return array;
    }

    private static JsonObject withKind(Class<?> type, JsonObject members) {
        if (members.has(JsonMapper.KIND)) {
            throw new BadInputException(type.getSimpleName()
                    + " implements a sealed interface, so its JSON needs the key \"kind\". Rename its own.");
        }
        JsonObject object = new JsonObject();
        object.addProperty(JsonMapper.KIND, JsonMapper.kindOf(type));
        members.asMap().forEach(object::add);
        return object;
    }

    private <T> TypeAdapter<T> reshaping(
            Gson gson, TypeToken<T> token, BiFunction<T, JsonElement, JsonElement> reshape) {
        TypeAdapter<T> usual = gson.getDelegateAdapter(this, token);
        return writing(gson, value -> reshape.apply(value, usual.toJsonTree(value)));
    }

    private static <T> TypeAdapter<T> asTuple(Gson gson, ClassMembers members) {
        return adapter((out, value) -> {
            out.beginArray();
            for (ClassMembers.Member member : members.all()) {
                gson.toJson(member.valueIn(value), member.type(), out);
            }
            out.endArray();
        });
    }

    /** Writes a value as a tree. Its nulls are kept, though a record's null components are left out. */
    private static <T> TypeAdapter<T> keepingNulls(Gson gson, Function<T, @Nullable JsonElement> toTree) {
        TypeAdapter<JsonElement> trees = gson.getAdapter(JsonElement.class);
        return adapter((out, value) -> {
            boolean usual = out.getSerializeNulls();
            out.setSerializeNulls(true);
            trees.write(out, toTree.apply(value));
            out.setSerializeNulls(usual);
        });
    }

    private static <T> TypeAdapter<T> writing(Gson gson, Function<T, JsonElement> toTree) {
        TypeAdapter<JsonElement> trees = gson.getAdapter(JsonElement.class);
        return adapter((out, value) -> trees.write(out, toTree.apply(value)));
    }

    private interface Writer<T> {
        void write(JsonWriter out, T value) throws IOException;
    }

    private static <T> TypeAdapter<T> adapter(Writer<T> writer) {
        return new TypeAdapter<T>() {
            @Override
            public void write(JsonWriter out, T value) throws IOException {
                writer.write(out, value);
            }

            @Override
            public T read(JsonReader in) {
                throw new UnsupportedOperationException("JsonBinder does the reading");
            }
        }.nullSafe();
    }
}
