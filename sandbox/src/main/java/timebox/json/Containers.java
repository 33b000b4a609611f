package timebox.json;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import timebox.io.BadInputException;

/**
 * Keeps the class of a collection or a map in typed data. The usual class for a declared type, such as {@code HashSet}
 * for {@code Set}, is not written. Any other is: {@code {"@class":"TreeSet","@items":[1,2]}}.
 */
final class Containers {
    static final String CLASS = "@class";
    static final String ITEMS = "@items";

    /** The first that fits a declared type is its usual class. */
    private static final List<Class<?>> KNOWN = List.of(
            ArrayList.class,
            HashSet.class,
            HashMap.class,
            ArrayDeque.class,
            TreeSet.class,
            TreeMap.class,
            LinkedHashSet.class,
            LinkedHashMap.class,
            LinkedList.class,
            PriorityQueue.class,
            EnumSet.class,
            EnumMap.class,
            IdentityHashMap.class,
            ConcurrentHashMap.class,
            CopyOnWriteArrayList.class,
            Vector.class,
            Stack.class);

    private Containers() {}

    static boolean isContainer(Class<?> type) {
        return Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
    }

    /** Returns a container's JSON. A view or an unmodifiable one comes back as the usual class for its kind. */
    static JsonElement withClass(Object container, Class<?> declared, JsonElement contents, List<String> path) {
        if (hasComparator(container)) {
            throw BadInputException.at(
                    path,
                    "is sorted by a comparator, which cannot be saved. Save a List of what it holds, and add that back.");
        }
        Class<?> actual = KNOWN.contains(container.getClass()) ? container.getClass() : nearest(container, declared);
        if (actual == usualFor(declared) && !isTagged(contents)) {
            return contents;
        }
        JsonObject tagged = new JsonObject();
        tagged.addProperty(CLASS, actual.getSimpleName());
        tagged.add(ITEMS, contents);
        return tagged;
    }

    static boolean isTagged(JsonElement json) {
        return json instanceof JsonObject object && object.size() == 2 && object.has(CLASS) && object.has(ITEMS);
    }

    /** Returns the classes that fit a declared type, by name. */
    static Map<String, Class<?>> choicesFor(Class<?> declared) {
        Map<String, Class<?>> choices = new LinkedHashMap<>();
        KNOWN.stream().filter(declared::isAssignableFrom).forEach(type -> choices.put(type.getSimpleName(), type));
        return choices;
    }

    static Class<?> usualFor(Class<?> declared) {
        return KNOWN.contains(declared)
                ? declared
                : KNOWN.stream().filter(declared::isAssignableFrom).findFirst().orElse(declared);
    }

    private static Class<?> nearest(Object container, Class<?> declared) {
        Class<?> kind = Stream.of(
                        EnumSet.class,
                        LinkedHashSet.class,
                        LinkedHashMap.class,
                        SortedSet.class,
                        SortedMap.class,
                        Set.class)
                .filter(type -> type.isInstance(container))
                .findFirst()
                .orElse(declared);
        return usualFor(declared.isAssignableFrom(usualFor(kind)) ? kind : declared);
    }

    private static boolean hasComparator(Object container) {
        return (container instanceof SortedSet<?> set && set.comparator() != null)
                || (container instanceof SortedMap<?, ?> map && map.comparator() != null)
                || (container instanceof PriorityQueue<?> queue && queue.comparator() != null);
    }
}
