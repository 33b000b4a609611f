package timebox.timeline.history;

import java.nio.charset.StandardCharsets;
import java.util.UUID;
import timebox.save.SaveDocument;

/**
 * Where a save was made, so that a load of it can be joined to that take.
 *
 * @param fingerprint identifies the save by its text, which is the same after a trip through a file
 */
public record SaveMark(TakeId take, long tick, UUID fingerprint) {
    public Moment moment() {
        return new Moment(take, tick);
    }

    static UUID fingerprintOf(SaveDocument save) {
        return UUID.nameUUIDFromBytes(save.text().getBytes(StandardCharsets.UTF_8));
    }
}
