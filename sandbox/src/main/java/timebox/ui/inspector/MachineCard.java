package timebox.ui.inspector;

import java.awt.Insets;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.apache.commons.lang3.StringUtils;
import timebox.frame.Inspection;
import timebox.frame.Transition;
import timebox.io.Names;
import timebox.ui.kit.Flow;
import timebox.ui.kit.Icons;
import timebox.ui.kit.Ui;

/** One machine: its diagram, its two flags and its state's data. A click on a state asks for that state. */
@SuppressWarnings("serial")
final class MachineCard extends JPanel {
    private static final int MOST_STACKED = 4;

    private final Consumer<String> clicks;
    private final JLabel saveId = Ui.label("", Ui.MUTED);
    private final StateDiagram states;
    private final JLabel restoring = Ui.label("");
    private final JLabel restored = Ui.label("");
    private final JLabel data = Ui.label("", Ui.CODE);
    /** Takes the place of {@link #data} in presentation mode, where there is room for more than a line. */
    private final JTextArea wholeData = Ui.styled(Ui.paragraph(""), Ui.CODE);

    private final String name;
    private final JLabel title;
    private final boolean crowded;
    private final JTextArea stack = Ui.paragraph("");
    private boolean live;

    /**
     * @param crowded whether it is one of several, and so has its flags beside its name and its save id in a tooltip
     */
    MachineCard(String name, boolean crowded, Consumer<String> clicks) {
        super(new MigLayout("wrap 1, insets 0, gapy 0, hidemode 3, novisualpadding", "[0:0,grow,fill]"));
        this.name = name;
        this.crowded = crowded;
        this.clicks = clicks;
        states = new StateDiagram(name);
        title = Ui.label(name, "font: bold +1");
        Flow head = new Flow(6);
        Flow flags = crowded ? head : new Flow(6);
        head.add(title);
        head.add(saveId);
        flags.add(restoring);
        flags.add(restored);
        add(head, "wmin 0");
        add(states, "wmin 0");
        if (!crowded) {
            add(flags, "wmin 0, gapbottom 2");
        }
        add(data, "wmin 0");
        add(wholeData, "wmin 0");
        add(Ui.named(stack, name + ".stack", "The states beneath the current one"), "wmin 0");
        saveId.setName(name + ".saveId");
        restoring.setName(name + ".isRestoring");
        restored.setName(name + ".hasBeenRestored");
        data.setName(name + ".data");
    }

    /** Shows a machine. If it is one of several, the line for its data is hidden when there is none. */
    void show(Inspection.Machine machine, Set<Transition> seen, boolean clickable) {
        live = clickable;
        saveId.setText(machine.saveId().isEmpty() ? "no save id: not saved" : "save id " + machine.saveId());
        saveId.setToolTipText(saveId.getText());
        saveId.setVisible(!crowded || machine.saveId().isEmpty());
        title.setToolTipText(saveId.getText());
        Ui.styled(saveId, machine.saveId().isEmpty() ? Ui.ALERT : "font: -1; " + Ui.MUTED);
        if (!machine.states().equals(List.copyOf(states.buttons().keySet()))) {
            states.setStates(machine.states(), this::buttonFor);
        }
        states.setTransitions(seen);
        states.buttons().forEach((state, button) -> {
            boolean current = state.equals(machine.current());
            Ui.styled(button, current ? Ui.PRIMARY : "");
            button.getAccessibleContext().setAccessibleName(state + (current ? ", the current state" : ""));
            button.setToolTipText(live ? "Force a change to this state, as a recorded input" : null);
        });
        stack.setVisible(!machine.beneath().isEmpty());
        Ui.setText(stack, describeStack(machine.beneath()));
        boolean large = Ui.isPresenting() && !crowded;
        String size = large ? "+4" : "-1";
        showFlag(restoring, "isRestoring", machine.restoring(), size, Ui.ALARM + "; font: bold " + size);
        showFlag(restored, "hasBeenRestored", machine.restored(), size, "font: " + size);
        data.setText(
                machine.data().isEmpty()
                        ? "(this state saves no data)"
                        : machine.data().replaceAll("\\s+", " "));
        data.setToolTipText(machine.data().isEmpty() ? null : Ui.literal(data.getText()));
        Ui.styled(data, machine.data().isEmpty() ? Ui.MUTED : Ui.CODE);
        data.setVisible(!large && (!crowded || !machine.data().isEmpty()));
        wholeData.setVisible(large && !machine.data().isEmpty());
        Ui.setText(wholeData, large ? StringUtils.abbreviate(data.getText().replace(",\"", ", \""), 150) : "");
    }

    private JButton buttonFor(String state) {
        JButton button = Ui.button(state, () -> {
            if (live) {
                clicks.accept(state);
            }
        });
        button.setName(name + "." + state);
        button.setMargin(new Insets(1, 8, 1, 8));
        return button;
    }

    private static void showFlag(JLabel label, String flag, boolean on, String size, String styleWhenOn) {
        label.setText(flag + ": " + on);
        label.setIcon(on ? Icons.ON : Icons.OFF);
        label.setIconTextGap(1);
        label.setOpaque(on);
        Ui.styled(label, on ? styleWhenOn : "font: " + size + "; " + Ui.MUTED);
    }

    /** Lists the states beneath the current one, nearest first, each with the start of its data. */
    private static String describeStack(List<Inspection.Stacked> beneath) {
        int shown = Math.min(beneath.size(), MOST_STACKED);
        return IntStream.rangeClosed(1, shown)
                .mapToObj(depth -> beneath.get(beneath.size() - depth))
                .map(stacked -> "beneath: " + stacked.state() + " "
                        + Names.shorten(stacked.data().replaceAll("\\s+", " ")))
                .collect(Collectors.joining(
                        "\n", "", shown < beneath.size() ? "\nand " + (beneath.size() - shown) + " more" : ""));
    }
}
