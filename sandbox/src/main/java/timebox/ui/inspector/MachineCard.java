package timebox.ui.inspector;

import java.awt.Insets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import timebox.frame.Inspection;
import timebox.ui.kit.Flow;
import timebox.ui.kit.Icons;
import timebox.ui.kit.Ui;

/** One machine: its states, its two flags and its state's data. A click on a state asks for that state. */
@SuppressWarnings("serial")
final class MachineCard extends JPanel {
    private final Consumer<String> clicks;
    private final JLabel saveId = Ui.label("", Ui.MUTED);
    private final Flow states = new Flow(4);
    private final Map<String, JButton> buttons = new LinkedHashMap<>();
    private final JLabel restoring = Ui.label("");
    private final JLabel restored = Ui.label("");
    private final JLabel data = Ui.label("", Ui.CODE);
    private final String name;
    private boolean live;

    MachineCard(String name, Consumer<String> clicks) {
        super(new MigLayout("wrap 1, insets 0, gapy 2, hidemode 3, novisualpadding", "[0:0,grow,fill]"));
        this.name = name;
        this.clicks = clicks;
        add(Ui.label(name, "font: bold +1"), "split 2, growx 0, wmin 0, shrinkprio 0");
        add(saveId, "wmin 0, gapleft 8");
        add(states, "wmin 0");
        Flow flags = new Flow(6);
        flags.add(restoring);
        flags.add(restored);
        add(flags, "wmin 0");
        add(data, "wmin 0");
        saveId.setName(name + ".saveId");
        restoring.setName(name + ".isRestoring");
        restored.setName(name + ".hasBeenRestored");
        data.setName(name + ".data");
    }

    /** Shows a machine. If it is one of several, the line for its data is hidden when there is none. */
    void show(Inspection.Machine machine, boolean clickable, boolean crowded) {
        live = clickable;
        data.setVisible(!crowded || !machine.data().isEmpty());
        saveId.setText(machine.saveId().isEmpty() ? "no save id: not saved" : "save id " + machine.saveId());
        saveId.setToolTipText(saveId.getText());
        Ui.styled(saveId, machine.saveId().isEmpty() ? Ui.ALERT : "font: -1; " + Ui.MUTED);
        if (!machine.states().equals(List.copyOf(buttons.keySet()))) {
            listStates(machine.states());
        }
        buttons.forEach((state, button) -> {
            boolean current = state.equals(machine.current());
            button.setIcon(current ? Icons.PLAY : null);
            Ui.styled(button, current ? Ui.PRIMARY : "");
            button.getAccessibleContext().setAccessibleName(state + (current ? ", the current state" : ""));
            button.setToolTipText(live ? "Force a change to this state, as a recorded input" : null);
        });
        showFlag(restoring, "isRestoring", machine.restoring(), Ui.ALERT + "; font: bold -1");
        showFlag(restored, "hasBeenRestored", machine.restored(), "font: -1");
        data.setText(
                machine.data().isEmpty()
                        ? "(this state saves no data)"
                        : machine.data().replaceAll("\\s+", " "));
        data.setToolTipText(machine.data().isEmpty() ? null : Ui.literal(data.getText()));
        Ui.styled(data, machine.data().isEmpty() ? Ui.MUTED : Ui.CODE);
    }

    private void listStates(List<String> names) {
        buttons.clear();
        states.removeAll();
        for (String state : names) {
            JButton button = Ui.button(state, () -> {
                if (live) {
                    clicks.accept(state);
                }
            });
            button.setName(name + "." + state);
            button.setMargin(new Insets(1, 8, 1, 8));
            buttons.put(state, button);
            states.add(button);
        }
        states.revalidate();
    }

    private static void showFlag(JLabel label, String flag, boolean on, String styleWhenOn) {
        label.setText(flag + ": " + on);
        label.setIcon(on ? Icons.ON : Icons.OFF);
        label.setIconTextGap(1);
        Ui.styled(label, on ? styleWhenOn : "font: -1; " + Ui.MUTED);
    }
}
