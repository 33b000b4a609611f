package timebox.ui.inspector;

import java.awt.BorderLayout;
import java.awt.Component;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import timebox.engine.Input;
import timebox.frame.Inspection;
import timebox.io.Names;
import timebox.session.Playhead;
import timebox.session.Snapshot;
import timebox.session.Transitions;
import timebox.ui.kit.Column;
import timebox.ui.kit.Command;
import timebox.ui.kit.Ui;

/** Shows what the playhead's inspection holds. A section with nothing in it folds away. */
@SuppressWarnings("serial")
public final class InspectorPanel extends JPanel {
    private static final int MOST_MACHINES = 24;

    private final Playhead playhead;
    private final Transitions transitions;
    private final Consumer<Input> inputs;
    private final Column column = new Column("6 10 6 10", 3);
    private final Column machines = new Column("0", 0);
    private final Map<String, MachineCard> cards = new LinkedHashMap<>();
    private final JLabel moreMachines = Ui.label("", Ui.MUTED);
    private final Section pending = new Section("Pending requests", "pending");
    private final Section dropped = new Section("Dropped with the last scene", "dropped");
    private final Section pickups = new Section("Registered pickups", "pickups");
    private final Section watches = new Section("Watched", "watches");
    private final GameSections game = new GameSections();
    private final JButton letIn;
    private final JButton walkAgain;
    private String sceneWithItems = "";

    /** Makes an inspector that sends clicks as inputs, and offers a command after a load. */
    public InspectorPanel(Playhead playhead, Transitions transitions, Consumer<Input> inputs, Command walkLastLoad) {
        super(new BorderLayout());
        this.playhead = playhead;
        this.transitions = transitions;
        this.inputs = inputs;
        Ui.named(this, "inspector", "Inspector");
        letIn = Ui.named(
                Ui.styled(Ui.button("Let the withheld pickups in", () -> inputs.accept(new Input.LetIn())), Ui.PRIMARY),
                "let-in",
                "Let the withheld pickups in");
        walkAgain = Ui.button(walkLastLoad);
        Stream.of(
                        pending,
                        letIn,
                        dropped,
                        game.levels,
                        game.dropped,
                        machines,
                        moreMachines,
                        walkAgain,
                        game.countdowns,
                        pickups,
                        watches)
                .forEach(column::put);
        add(column.scrolling());
        playhead.onChange(this::refresh);
        refresh();
    }

    /** Returns the height at which it needs no scrolling, or 0 if it has nothing to show. */
    public int wantedHeight() {
        return Arrays.stream(column.getComponents()).anyMatch(Component::isVisible)
                ? column.getPreferredSize().height
                : 0;
    }

    private void refresh() {
        Snapshot snapshot = playhead.snapshot();
        Inspection now = playhead.inspection();
        showMachines(now.machines(), snapshot.isLive());

        // Once a scene has shown pickups these two stay, so that the panel does not jump as a load empties and fills
        // them.
        Inspection whole = playhead.frame().inspection();
        if (!whole.pickups().isEmpty()
                || !whole.requests().isEmpty()
                || !now.requests().isEmpty()) {
            sceneWithItems = snapshot.scene().id();
        }
        boolean items = !sceneWithItems.isEmpty()
                && sceneWithItems.equals(snapshot.scene().id());
        pending.show(
                now.requests().stream().map(this::describe).toList(),
                items,
                Ui.ALERT + (Ui.isPresenting() ? "; font: bold +4" : ""));
        pickups.show(describe(now.pickups()), items, "");
        dropped.show(
                snapshot.live().dropped().stream()
                        .map(request -> request.holder() + " → " + request.pickup() + ", never called")
                        .toList(),
                false,
                Ui.ALERT);
        watches.show(describeWatches(now), false, "");
        game.show(now, playhead.tick());
        letIn.setVisible(snapshot.isLive() && now.pickups().stream().anyMatch(Inspection.Item::withheld));
        walkAgain.setVisible(
                snapshot.run().lastLoad() != null && snapshot.walk().isEmpty() && !Ui.isPresenting());
    }

    private void showMachines(List<Inspection.Machine> all, boolean live) {
        List<Inspection.Machine> shown = all.subList(0, Math.min(all.size(), MOST_MACHINES));
        List<String> names = shown.stream().map(Inspection.Machine::name).toList();
        if (!names.equals(List.copyOf(cards.keySet()))) {
            cards.clear();
            machines.removeAll();
            names.forEach(name -> cards.put(
                    name,
                    machines.put(new MachineCard(
                            name, all.size() > 1, state -> inputs.accept(new Input.ForceState(name, state))))));
            machines.revalidate();
        }
        shown.forEach(machine ->
                Objects.requireNonNull(cards.get(machine.name())).show(machine, transitions.of(machine.name()), live));
        machines.setVisible(!shown.isEmpty());
        moreMachines.setText("and " + (all.size() - shown.size()) + " more machines");
        moreMachines.setVisible(all.size() > shown.size());
    }

    private String describe(Inspection.Request request) {
        return String.format(
                Locale.ROOT,
                "%s → %s, waiting %.1f s",
                request.holder(),
                request.pickup(),
                Math.max(0, playhead.tick() - request.since()) / 60.0);
    }

    private static List<String> describe(List<Inspection.Item> items) {
        List<String> lines = new ArrayList<>();
        List<String> free = new ArrayList<>();
        List<String> withheld = new ArrayList<>();
        for (Inspection.Item item : items) {
            if (item.withheld()) {
                withheld.add(item.saveId());
            } else if (!item.holder().isEmpty()) {
                lines.add(item.saveId() + ": held by " + item.holder());
            } else if (item.pickedUp()) {
                lines.add(item.saveId() + ": picked up, but held by nobody");
            } else {
                free.add(item.saveId());
            }
        }
        if (!free.isEmpty()) {
            lines.add("not held: " + Names.list(free));
        }
        if (!withheld.isEmpty()) {
            lines.add("withheld, so not registered: " + Names.list(withheld));
        }
        return lines;
    }

    /** Returns a line for each value, or for many values one line that wraps only between them. */
    private static List<String> describeWatches(Inspection now) {
        List<String> lines = Stream.concat(
                        now.watches().stream().map(value -> value.name() + " = " + value.text()),
                        now.texts().stream().map(value -> value.name() + " = " + value.text()))
                .toList();
        return lines.size() <= 3
                ? lines
                : List.of(
                        lines.stream().map(line -> line.replace(' ', '\u00a0')).collect(Collectors.joining(",   ")));
    }
}
