package timebox.audit.search;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import timebox.inspect.trace.Block;

/** Leaves out the methods that nothing calls, such as a helper that a scene does not use. No input can reach those. */
final class LiveCode {
    private LiveCode() {}

    /**
     * Returns the blocks of some methods, and of all that those may call. Methods are told apart only by their names.
     *
     * @param entries the names of the methods that code outside the scene may call
     */
    static List<Block> of(List<Block> blocks, Set<String> entries) {
        Map<String, List<Block>> byMethod = blocks.stream()
                .collect(Collectors.groupingBy(block -> block.line().method()));
        Set<String> live = new HashSet<>(entries);
        Queue<String> next = new ArrayDeque<>(entries);
        for (String method = next.poll(); method != null; method = next.poll()) {
            byMethod.getOrDefault(method, List.of()).stream()
                    .flatMap(block -> block.calls().stream())
                    .map(call -> call.name().substring(call.name().lastIndexOf('.') + 1))
                    .filter(live::add)
                    .forEach(next::add);
        }
        return blocks.stream()
                .filter(block -> live.contains(block.line().method()))
                .toList();
    }
}
