package timebox.audit.search;

import java.util.List;
import timebox.audit.proof.Fault;

/**
 * What a search found, as data.
 *
 * @param unreachedStates the states that no run was in, such as {@code Gardener.Rest}
 * @param loads how many loads were compared
 * @param ticks how many ticks were played in all
 */
public record SearchResult(
        List<Fault> faults, List<String> unreachedStates, List<Caveat> caveats, int loads, long ticks) {}
