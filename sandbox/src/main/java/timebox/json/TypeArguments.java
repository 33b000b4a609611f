package timebox.json;

import com.google.gson.reflect.TypeToken;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Keeps track of what each type variable stands for, on the way down through generic records and classes. */
final class TypeArguments {
    private final Map<Type, Type> known = new HashMap<>();

    static Class<?> rawOf(Type type) {
        return type instanceof Class<?> plain ? plain : TypeToken.get(type).getRawType();
    }

    static Type argument(Type type, int index) {
        return type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[index] : Object.class;
    }

    static Type componentOf(Type array) {
        return array instanceof GenericArrayType generic
                ? generic.getGenericComponentType()
                : TypeToken.get(array).getRawType().getComponentType();
    }

    Type resolve(Type type) {
        if (type instanceof WildcardType wildcard) {
            return resolve(wildcard.getUpperBounds()[0]);
        }
        return type instanceof TypeVariable<?> ? known.getOrDefault(type, Object.class) : type;
    }

    /** Does work on the members of a type, with its variables bound to its arguments. */
    <T> T within(Type type, Supplier<T> work) {
        if (!(type instanceof ParameterizedType)) {
            return work.get();
        }
        Map<Type, Type> outer = new HashMap<>(known);
        TypeVariable<?>[] variables = TypeToken.get(type).getRawType().getTypeParameters();
        for (int i = 0; i < variables.length; i++) {
            known.put(variables[i], resolve(argument(type, i)));
        }
        T result = work.get();
        known.putAll(outer);
        return result;
    }
}
