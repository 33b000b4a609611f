package timebox.inspect.history;

import java.util.List;
import java.util.Map;
import timebox.api.StateMachine;
import timebox.engine.Run;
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

    public SavedFields(List<Leg> legs) {
        replay = new TracedReplay(legs, new TracedReplay.Observer() {});
    }

    public Found find(Progress progress) {
        replay.playToEnd(progress);
        FieldTable table = FieldTable.read(replay.objects(), FieldTable.Limits.ON_SCREEN, FieldTable.EMPTY);
        SaveReads reads = new SaveReads(replay.objects());
        Run run = replay.run();
        Map<String, String> saved = run.savedData();
        run.probe().participants().forEach((id, participant) -> {
            String data = saved.get(id);
            if (data != null) {
                Object owner = participant instanceof StateMachine machine
                        ? run.probe()
                                .state(machine.name(), machine.currentState())
                                .map(Object.class::cast)
                                .orElse(machine)
                        : participant;
                reads.beginParticipant(
                        owner,
                        participant instanceof StateMachine
                                ? MachineData.parse(data).data()
                                : data);
                SceneFailure.guard(
                        "The scene could not be saved",
                        () -> replay.tracer().listening(reads, participant::serializeState));
            }
        });
        return new Found(table, reads.byPath());
    }
}
