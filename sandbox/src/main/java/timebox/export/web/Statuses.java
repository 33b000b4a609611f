package timebox.export.web;

import java.util.List;
import java.util.stream.Stream;
import timebox.frame.Inspection;

/**
 * Keeps each row of a replay's inspector once. A status only lists their indexes, so that a change to one machine does
 * not store all the others again.
 */
final class Statuses {
    /** What the inspector shows at one moment, as indexes into the {@link Rows}. */
    record Status(List<Integer> machines, List<Integer> pickups, List<Integer> requests, List<Integer> watches) {}

    record Rows(
            List<Machine> machines,
            List<Inspection.Item> pickups,
            List<Inspection.Request> requests,
            List<Watch> watches) {}

    record Machine(String name, List<String> states, String current, boolean restoring, boolean restored) {}

    record Watch(String name, String value) {}

    private final Table<Machine> machines = new Table<>();
    private final Table<Inspection.Item> pickups = new Table<>();
    private final Table<Inspection.Request> requests = new Table<>();
    private final Table<Watch> watches = new Table<>();

    Status add(Inspection inspection) {
        return new Status(
                inspection.machines().stream()
                        .map(machine -> new Machine(
                                machine.name(),
                                machine.states(),
                                machine.current(),
                                machine.restoring(),
                                machine.restored()))
                        .map(machines::indexOf)
                        .toList(),
                inspection.pickups().stream()
                        .filter(pickup -> pickup.pickedUp() || pickup.withheld())
                        .map(pickups::indexOf)
                        .toList(),
                inspection.requests().stream().map(requests::indexOf).toList(),
                Stream.concat(
                                inspection.watches().stream().map(watch -> new Watch(watch.name(), watch.text())),
                                inspection.texts().stream().map(watch -> new Watch(watch.name(), watch.text())))
                        .map(watches::indexOf)
                        .toList());
    }

    Rows rows() {
        return new Rows(machines.values(), pickups.values(), requests.values(), watches.values());
    }
}
