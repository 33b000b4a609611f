package timebox.inspect;

import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import timebox.inspect.trace.SourceLine;

/** The objects through which a line can change another: iterators, entries, views and method references. */
final class Aliases {
    /** Most are used once, in the tick that made them, so the older half is forgotten whenever there are this many. */
    private static final int MOST_KEPT = 10_000;

    private final IdentityHashMap<Object, SourceLine> boundAt = new IdentityHashMap<>();
    private IdentityHashMap<Object, Object> viewed = new IdentityHashMap<>();
    private IdentityHashMap<Object, Object> viewedEarlier = new IdentityHashMap<>();

    /** Notes a result of a JDK method, if it is of a kind that can change its source. */
    void derived(Object result, Object source) {
        if (result instanceof Iterator<?>
                || result instanceof Map.Entry<?, ?>
                || result instanceof Collection<?>
                || result instanceof Map<?, ?>) {
            if (viewed.size() > MOST_KEPT) {
                viewedEarlier = viewed;
                viewed = new IdentityHashMap<>();
            }
            viewed.put(result, Objects.requireNonNullElse(sourceOf(source), source));
        }
    }

    boolean isView(Object object) {
        return sourceOf(object) != null;
    }

    void bound(Object object, SourceLine line) {
        if (boundAt.size() > MOST_KEPT) {
            boundAt.clear();
        }
        boundAt.put(object, line);
    }

    /** Returns what a call on an object may have changed, besides that object. */
    List<Object> behind(Object object) {
        if (!boundAt.isEmpty() && ObjectKind.of(object.getClass()) == ObjectKind.LAMBDA) {
            return FirstParts.fieldsOf(object).stream()
                    .map(field -> FieldLayout.get(field, object))
                    .filter(boundAt::containsKey)
                    .toList();
        }
        Object source = sourceOf(object);
        return source == null ? List.of() : List.of(source);
    }

    /** Returns the line that made a method reference to one of some objects, if one did. */
    SourceLine lineThatBound(List<Object> objects) {
        return objects.stream()
                .map(boundAt::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(SourceLine.UNKNOWN);
    }

    private @Nullable Object sourceOf(Object view) {
        Object source = viewed.isEmpty() ? null : viewed.get(view);
        return source != null || viewedEarlier.isEmpty() ? source : viewedEarlier.get(view);
    }
}
