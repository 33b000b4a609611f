package timebox.ui;

import java.awt.BorderLayout;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import timebox.api.Pitfall;
import timebox.api.internal.DemoScript;
import timebox.api.internal.Setting;
import timebox.engine.Input;
import timebox.engine.SceneInfo;
import timebox.frame.Inspection;
import timebox.session.OpenScene;
import timebox.session.Playhead;
import timebox.session.Scenes;
import timebox.session.Transport;
import timebox.ui.kit.Column;
import timebox.ui.kit.Command;
import timebox.ui.kit.Icons;
import timebox.ui.kit.Ui;
import timebox.ui.kit.WrappingButton;

/** The column left of the canvas: the scene's own buttons, keys, options, demos and notes. */
@SuppressWarnings("serial")
final class ControlsPanel extends JPanel {
    private final Playhead playhead;
    private final Transport transport;
    private final Scenes scenes;
    private final Runnable showSource;
    private final Column column = new Column("8 10 8 8", 4);
    private final Column buttons = new Column("0", 3);
    private final Column keys = new Column("0", 2);
    private final List<Runnable> refreshers = new ArrayList<>();

    ControlsPanel(Playhead playhead, Transport transport, Scenes scenes, Runnable showSource) {
        super(new BorderLayout());
        this.playhead = playhead;
        this.transport = transport;
        this.scenes = scenes;
        this.showSource = showSource;
        Ui.named(this, "controls", "The scene's controls");
        add(column.scrolling());
        playhead.watch(now -> now.snapshot().scene(), this::build);
        playhead.watch(
                now -> Map.entry(
                        now.frame().inspection().buttons(), now.snapshot().isLive()),
                shown -> listButtons(shown.getKey(), shown.getValue()));
        playhead.watch(now -> now.frame().inspection().keys(), this::listKeys);
        playhead.onChange(() -> refreshers.forEach(Runnable::run));
    }

    private void build(OpenScene scene) {
        column.removeAll();
        refreshers.clear();
        SceneInfo info = scene.info();
        Optional<Pitfall> pitfall = scene.pitfall();
        String about = info == null ? scene.absence() : info.description();
        if (!about.isEmpty() && pitfall.isEmpty()) {
            column.put(Ui.named(Ui.paragraph(about), "description", "About this scene"));
        }
        pitfall.ifPresent(lesson -> refreshers.add(column.put(
                new PitfallPanel(playhead, scenes, Objects.requireNonNull(info), lesson, showSource))::refresh));
        if (pitfall.isPresent()) {
            column.heading("Play it yourself");
        }
        column.put(buttons, pitfall.isPresent() ? "" : "gaptop 4");
        column.put(keys, "gaptop 8");
        if (info != null) {
            addSection(
                    "Demos",
                    info.demos().stream()
                            .filter(demo -> pitfall.isEmpty() || !demo.name().equals(Pitfall.DEMO))
                            .map(this::demoButton)
                            .toList());
            addSection(
                    "Options",
                    info.options().stream()
                            .filter(option ->
                                    pitfall.isEmpty() || !option.name().equals(Pitfall.OPTION))
                            .map(this::optionControl)
                            .toList());
            addSection(
                    "Try this",
                    IntStream.range(0, info.notes().size())
                            .mapToObj(i -> note(i + 1, info.notes().get(i)))
                            .toList());
        }
        column.revalidate();
        column.scrollRectToVisible(new Rectangle());
        repaint();
    }

    private void addSection(String heading, List<JComponent> parts) {
        if (!parts.isEmpty()) {
            column.heading(heading);
            parts.forEach(column::put);
        }
    }

    private void listButtons(List<String> labels, boolean live) {
        boolean same = labels.equals(Arrays.stream(buttons.getComponents())
                .map(button -> ((JButton) button).getText())
                .toList());
        if (!same) {
            buttons.removeAll();
            labels.forEach(label -> buttons.put(Ui.named(
                            Ui.button(label, () -> transport.sendNow(new Input.Press(label))), "press-" + label, label))
                    .setToolTipText(Ui.literal(label)));
            buttons.revalidate();
        }
        Arrays.stream(buttons.getComponents()).forEach(button -> button.setEnabled(live));
        buttons.setVisible(!labels.isEmpty());
    }

    private void listKeys(List<Inspection.KeyUse> uses) {
        keys.removeAll();
        if (!uses.isEmpty()) {
            keys.heading("Keys");
        }
        for (Inspection.KeyUse use : uses) {
            JLabel held = new JLabel(use.down() ? Icons.ON : Icons.OFF);
            keys.put(Ui.hanging(held, Command.describe(Command.strokeOf(use.key())) + ": " + use.purpose()));
        }
        keys.setVisible(!uses.isEmpty());
        keys.revalidate();
    }

    private JComponent demoButton(DemoScript demo) {
        JButton button = new WrappingButton(demo.title(), () -> scenes.play(demo));
        return Ui.named(button, "demo-" + demo.name(), "Demo: " + demo.title());
    }

    /** Makes an option's control. A change restarts the scene, since {@code build} reads the options. */
    private JComponent optionControl(Setting option) {
        Consumer<String> set = value -> {
            if (!value.equals(playhead.snapshot().run().options().get(option.name()))) {
                scenes.restart(Map.of(option.name(), value));
            }
        };
        OptionControl control = new OptionControl(option, set);
        refreshers.add(() -> control.show(playhead.snapshot().run().options()));
        return control;
    }

    private static JComponent note(int number, String text) {
        return Ui.hanging(Ui.label(number + ".", Ui.MUTED), text);
    }
}
