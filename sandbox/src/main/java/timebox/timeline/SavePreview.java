package timebox.timeline;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jbox2d.dynamics.BodyType;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.frame.Picture;
import timebox.physics.state.Point;
import timebox.save.FileJson;
import timebox.save.MachineData;
import timebox.save.ParticipantData;
import timebox.save.SavedWorld;

/** An approximate save, made from a recorded frame alone. It is shown while the exact one is not available. */
public final class SavePreview {
    private record Preview(
            String preview,
            String scene,
            int sceneVersion,
            String seed,
            long tick,
            Map<String, ParticipantData> participants,
            Map<String, SavedWorld.SavedBody> bodies) {}

    private SavePreview() {}

    /** Returns JSON in the shape of a save, with the machines and the rounded poses. It cannot be loaded. */
    public static String of(Recording recording, Frame frame) {
        Map<String, ParticipantData> participants = new LinkedHashMap<>();
        for (Inspection.Machine machine : frame.inspection().machines()) {
            if (!machine.saveId().isEmpty()) {
                participants.put(
                        machine.saveId(),
                        ParticipantData.of(new MachineData(
                                        machine.current(),
                                        machine.data(),
                                        machine.beneath().stream()
                                                .map(stacked -> new MachineData(stacked.state(), stacked.data()))
                                                .toList())
                                .text()));
            }
        }
        Map<String, SavedWorld.SavedBody> bodies = new LinkedHashMap<>();
        Picture picture = frame.picture();
        for (int i = 0; i < picture.figures().size(); i++) {
            if (picture.figures().get(i).type() != BodyType.STATIC) {
                Point position = new Point(rounded(picture.x(i)), rounded(picture.y(i)));
                bodies.put(
                        picture.figures().get(i).id(),
                        new SavedWorld.SavedBody(
                                position,
                                rounded(picture.angle(i)),
                                null,
                                null,
                                rounded(picture.scale(i)),
                                null,
                                null,
                                null));
            }
        }
        return FileJson.MAPPER.writePretty(new Preview(
                "rounded; not a save",
                recording.take().origin().scene(),
                recording.about().sceneVersion(),
                Long.toString(recording.take().origin().seed()),
                frame.tick(),
                participants,
                bodies));
    }

    private static float rounded(float value) {
        return (float) (Math.rint(value * 1000.0) / 1000);
    }
}
