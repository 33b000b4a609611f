package timebox.engine.participant;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import timebox.api.Pickup;
import timebox.api.SaveParticipant;
import timebox.engine.schedule.SceneThread;

/**
 * Asks a fixed list of participants for their data, tick after tick. The data is in the order of the save ids, since
 * the order of registration differs after a load, and pickups come last, for easier reading. That order is worked out
 * once.
 */
final class DataCollector {
    private final SaveParticipant[] participants;
    private final String[] ids;
    private final Map<String, String> unclaimed;

    /** What each participant gave last, or null if it threw. */
    private final @Nullable String[] texts;

    /** The save ids in order, each with its participant's index, or -1 if its data is only unclaimed. */
    private final List<Map.Entry<String, Integer>> order;

    private @Nullable Map<String, String> last;

    DataCollector(List<Participants.Registration> registrations, Map<String, String> unclaimed) {
        participants = registrations.stream()
                .map(Participants.Registration::participant)
                .toArray(SaveParticipant[]::new);
        ids = registrations.stream().map(Participants.Registration::id).toArray(String[]::new);
        this.unclaimed = Map.copyOf(unclaimed);
        texts = new String[ids.length];
        Map<String, Integer> logic = new TreeMap<>();
        Map<String, Integer> pickups = new TreeMap<>();
        unclaimed.keySet().forEach(id -> logic.put(id, -1));
        for (int i = 0; i < ids.length; i++) {
            (participants[i] instanceof Pickup && !logic.containsKey(ids[i]) ? pickups : logic).put(ids[i], i);
        }
        order = new ArrayList<>(logic.entrySet());
        order.addAll(pickups.entrySet());
    }

    /** Asks in the order of registration. While no answer changes, the map is the same object. */
    SavedData collect() {
        SavedData.Failure failure = null;
        for (int i = 0; i < participants.length; i++) {
            String text = null;
            try {
                text = Objects.toString(participants[i].serializeState(), "");
            } catch (Throwable e) {
                SceneThread.check();
                failure = new SavedData.Failure(ids[i], e);
            }
            if (!Objects.equals(text, texts[i])) {
                texts[i] = text;
                last = null;
            }
        }
        if (last == null) {
            last = inOrder();
        }
        return new SavedData(last, failure);
    }

    private Map<String, String> inOrder() {
        Map<String, String> data = new LinkedHashMap<>(2 * order.size());
        for (Map.Entry<String, Integer> place : order) {
            String given = place.getValue() < 0 ? null : texts[place.getValue()];
            String text = given != null ? given : unclaimed.get(place.getKey());
            if (text != null) {
                data.put(place.getKey(), text);
            }
        }
        return Collections.unmodifiableMap(data);
    }
}
