package timebox.inspect.history;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import timebox.api.StateMachine;
import timebox.engine.Probe;
import timebox.engine.SceneFailure;
import timebox.inspect.FieldTable;
import timebox.inspect.SaveReads;
import timebox.save.MachineData;
import timebox.timeline.Progress;

/** Finds which fields reach the save that is made at the end of a take, by tracing what the save code reads. */
public final class SavedFields {
    /**
     * What was saved.
     *
     * @param table the fields as they were when the save was made
     * @param inSave by path, what the save holds of a row. It is "" for a row that the scene need not save, and missing
     *     for one that the save code never read
     */
    public record Found(FieldTable table, Map<String, String> inSave) {}

    private final TracedReplay replay;
    private final Map<String, String> saved;

    /** @param saved the data of each participant in the save */
    public SavedFields(List<Leg> legs, Map<String, String> saved) {
        this.saved = saved;
        replay = new TracedReplay(legs, new TracedReplay.Observer() {});
    }

    public Found find(Progress progress) {
        replay.playToEnd(progress);
        FieldTable table = FieldTable.read(replay.objects(), FieldTable.Limits.ON_SCREEN, FieldTable.EMPTY);
        SaveReads reads = new SaveReads(replay.objects());
        Probe probe = replay.run().probe();
        probe.participants().forEach((id, participant) -> {
            String data = saved.get(id);
            if (data != null && participant instanceof StateMachine machine) {
                MachineData top = MachineData.parse(data);
                Stream.concat(Stream.of(top), top.beneath().stream())
                        .forEach(one -> probe.state(machine.name(), one.state())
                                .ifPresent(state -> trace(reads, state, one.data(), state::serializeState)));
            } else if (data != null) {
                trace(reads, participant, data, participant::serializeState);
            }
        });
        return new Found(table, reads.byPath());
    }

    private void trace(SaveReads reads, Object owner, String data, Supplier<String> saveCode) {
        reads.beginParticipant(owner, data);
        SceneFailure.guard("The scene could not be saved", () -> replay.tracer().listening(reads, saveCode));
    }
}
