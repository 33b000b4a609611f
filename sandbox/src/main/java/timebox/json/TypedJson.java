package timebox.json;

import com.google.gson.JsonElement;
import com.google.gson.reflect.TypeToken;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.io.BadInputException;

/**
 * Turns a value of a declared type into JSON and back. Unlike {@link JsonMapper#SCENE_DATA}, it saves references as
 * ids, keeps the class of each collection, and refuses to write what it could not read.
 */
public final class TypedJson {
    private final References references;

    public TypedJson(References references) {
        this.references = references;
    }

    /** Refuses a type that has a field which no value could be read into. */
    public void check(Class<?> type) {
        if (Containers.isContainer(type)) {
            throw new BadInputException(type.getSimpleName()
                    + ".class does not say what is in it. Save a record that holds the " + type.getSimpleName() + ".");
        }
        check(type, List.of(type.getSimpleName()), new HashSet<>());
    }

    public String write(@Nullable Object value, Class<?> type) {
        return JsonPrinter.compact(new TypedWriter(references, type).write(value, type));
    }

    public <T> @Nullable T read(String text, Class<T> type) {
        JsonElement json = JsonText.parse(text);
        @SuppressWarnings("unchecked") // Class.cast cannot unbox for a primitive type.
        T value = (T) new JsonBinder(references).child(null, json, type, true);
        return value;
    }

    private void check(Type type, List<String> path, Set<Class<?>> seen) {
        if (type instanceof TypeVariable<?>) {
            return;
        }
        Class<?> raw = TypeToken.get(type).getRawType();
        if (type instanceof ParameterizedType generic) {
            Arrays.stream(generic.getActualTypeArguments()).forEach(argument -> check(argument, path, seen));
        }
        if (raw.isArray()) {
            check(raw.getComponentType(), path, seen);
        } else if (!references.covers(raw)
                && !JsonScalars.covers(raw)
                && !Containers.isContainer(raw)
                && seen.add(raw)) {
            Unsavable.requireReadable(raw, path);
            if (raw.isSealed()) {
                ClassMembers.kindsOf(raw).values().forEach(kind -> check(kind, path, seen));
            } else if (!Unsavable.isJdk(raw)) {
                for (ClassMembers.Member member : ClassMembers.of(raw).all()) {
                    check(
                            member.type(),
                            Stream.concat(path.stream(), Stream.of(member.key()))
                                    .toList(),
                            seen);
                }
            }
        }
    }
}
