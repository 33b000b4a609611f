package timebox.ui;

import java.util.Map;
import java.util.function.Consumer;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import net.miginfocom.swing.MigLayout;
import timebox.api.internal.Setting;
import timebox.io.Names;
import timebox.ui.kit.Ui;

/**
 * The control for one of a scene's options. It always shows the run's value, so it jumps back if the restart is
 * cancelled.
 */
@SuppressWarnings("serial")
final class OptionControl extends JPanel {
    private final Setting option;
    private final Consumer<String> display;
    private String shown = "";
    private boolean updating;

    OptionControl(Setting option, Consumer<String> chosen) {
        super(new MigLayout("insets 0, gap 4 2, novisualpadding"));
        this.option = option;
        Consumer<String> choose = value -> {
            if (!updating) {
                chosen.accept(value);
                show(shown);
            }
        };
        String id = "option-" + option.name();
        setToolTipText("The option " + Names.quote(option.name()) + ". Changing it starts the scene again.");
        if (option instanceof Setting.Range range) {
            JSpinner spinner = Ui.named(
                    new JSpinner(new SpinnerNumberModel(
                            range.byDefault(), range.min(), range.max(), Math.max(1, range.byDefault() / 100 * 25))),
                    id,
                    option.label());
            spinner.setEditor(new JSpinner.NumberEditor(spinner, "0"));
            spinner.addChangeListener(event -> choose.accept(spinner.getValue().toString()));
            display = value -> spinner.setValue(Integer.valueOf(value));
            add(Ui.paragraph(option.label()), "pushx, growx, w 0:0");
            add(spinner, "w 76!");
        } else if (option instanceof Setting.Choice choice) {
            JComboBox<String> box =
                    Ui.named(new JComboBox<>(choice.choices().toArray(String[]::new)), id, option.label());
            box.setRenderer(Ui.withoutHtml(new DefaultListCellRenderer()));
            box.addActionListener(event -> choose.accept(box.getItemAt(box.getSelectedIndex())));
            display = box::setSelectedItem;
            add(Ui.paragraph(option.label()), "pushx, growx, w 0:0, wrap");
            add(box, "growx, wmin 0");
        } else {
            JCheckBox box = Ui.named(Ui.noFocusOnClick(new JCheckBox()), id, option.label());
            box.addActionListener(event -> choose.accept(Boolean.toString(box.isSelected())));
            display = value -> box.setSelected(Boolean.parseBoolean(value));
            add(Ui.hanging(box, option.label()), "pushx, growx, w 0:0");
        }
    }

    void show(Map<String, String> options) {
        String value = options.getOrDefault(option.name(), shown);
        if (!value.equals(shown)) {
            shown = value;
            show(value);
        }
    }

    private void show(String value) {
        updating = true;
        try {
            display.accept(value);
        } catch (NumberFormatException fromARecording) {
            // A recording can hold a value that the option no longer allows. The control keeps its last value.
        } finally {
            updating = false;
        }
    }
}
