package timebox;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Finds the groups of classes in which each uses every other, directly or not. A nested class counts as its outer one. */
final class ClassCycles {
    private ClassCycles() {}

    static Set<Set<String>> in(JavaClasses classes) {
        Map<String, Set<String>> uses = new HashMap<>();
        for (JavaClass type : classes) {
            Set<String> used = uses.computeIfAbsent(outerName(type), name -> new HashSet<>());
            type.getDirectDependenciesFromSelf().forEach(use -> used.add(outerName(use.getTargetClass())));
        }
        Map<String, Set<String>> reaches = new HashMap<>();
        uses.keySet().forEach(name -> reaches.put(name, reachableFrom(name, uses)));
        return reaches.keySet().stream()
                .<Set<String>>map(name -> reaches.get(name).stream()
                        .filter(other -> reaches.get(other).contains(name))
                        .collect(toCollection(TreeSet::new)))
                .filter(group -> group.size() > 1)
                .collect(toSet());
    }

    private static Set<String> reachableFrom(String start, Map<String, Set<String>> uses) {
        Set<String> reached = new HashSet<>();
        Deque<String> next = new ArrayDeque<>(Set.of(start));
        while (!next.isEmpty()) {
            String name = next.pop();
            if (uses.containsKey(name) && reached.add(name)) {
                next.addAll(uses.get(name));
            }
        }
        return reached;
    }

    private static String outerName(JavaClass type) {
        return type.getBaseComponentType().getName().replaceFirst("\\$.*", "");
    }
}
