package timebox.ui;

import java.awt.BorderLayout;
import java.awt.Insets;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JSeparator;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import timebox.ui.kit.Command;
import timebox.ui.kit.Flow;
import timebox.ui.kit.Icons;
import timebox.ui.kit.Rule;
import timebox.ui.kit.Ui;
import timebox.ui.session.Viewing;
import timebox.ui.session.Workbench;
import timebox.ui.timeline.TimeCommands;

/** The row above the canvas. It wraps where the window is narrow or the text large. */
@SuppressWarnings("serial")
final class Toolbar extends JPanel {
    private static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0);

    final Command pickScene;
    final Command faster;
    final Command slower;

    private final Workbench bench;

    Toolbar(
            Workbench bench,
            MenuBar menus,
            SceneCommands scenes,
            TimeCommands time,
            SaveCommands saves,
            Command audit) {
        super(new BorderLayout());
        this.bench = bench;
        setBorder(new Rule(0, 0, 1, 0));
        JButton picker = dropDown("scene", "Scene", "Choose a scene (Ctrl+T)", menus::fillScenes);
        Ui.styled(picker, "font: bold");
        picker.setHorizontalAlignment(SwingConstants.LEFT);
        picker.setMargin(new Insets(3, 8, 3, 4));
        pickScene =
                bench.command("pick-scene", "Choose a scene…", picker::doClick).key("ctrl T");
        faster = bench.command("faster", "Faster", () -> changeSpeed(1)).key("CLOSE_BRACKET");
        slower = bench.command("slower", "Slower", () -> changeSpeed(-1)).key("OPEN_BRACKET");
        JButton speed = Ui.flat(dropDown(
                "speed",
                "Speed",
                "How fast time passes. A tick stays 1/60 s of the scene's time",
                menu -> SPEEDS.forEach(value -> menu.add(Menus.choice(
                        "speed-" + value,
                        describe(value),
                        value == bench.viewing().speed(),
                        () -> setSpeed(value))))));
        JButton slots = Ui.flat(dropDown("slots", "More saves", "Slots and files", menus::fillSlotsAndFiles));
        JButton order = Ui.flat(dropDown(
                "order", "Load order", "The order of a load's start steps and restore steps", menus::fillOrders));

        Flow row = new Flow(2);
        row.setBorder(BorderFactory.createEmptyBorder(4, 8, 4, 8));
        JButton playPause = Ui.tool(time.playPause);
        row.add(group(picker, "", Ui.tool(scenes.reset)));
        row.add(group(playPause, "w 76::", Ui.tool(time.step), speed));
        row.add(group(Ui.tool(saves.quickSave), "", Ui.tool(saves.quickLoad), slots));
        row.add(group(Ui.tool(saves.walk), "", order));
        row.add(Ui.tool(audit));
        add(row);
        // The picker takes the room that the others leave, whatever its title, so that they stay where they are.
        row.setElastic(picker, 130, 270);

        bench.viewing()
                .watch(
                        viewing -> viewing.snapshot().scene().title(),
                        title -> picker.setText(title.isEmpty() ? "Choose a scene" : title));
        bench.viewing().watch(Viewing::speed, value -> speed.setText(describe(value)));
        saves.onOrderChange(chosen -> order.setText("Order: " + SaveCommands.describe(chosen)));
    }

    private void changeSpeed(int by) {
        setSpeed(SPEEDS.get(Math.max(
                0, Math.min(SPEEDS.size() - 1, SPEEDS.indexOf(bench.viewing().speed()) + by))));
    }

    private void setSpeed(double value) {
        bench.viewing().setSpeed(value);
        bench.driver().set("speed", session -> session.setSpeed(value));
    }

    private static String describe(double speed) {
        return BigDecimal.valueOf(speed).stripTrailingZeros().toPlainString() + "×";
    }

    private static JPanel group(JComponent first, String constraints, JComponent... rest) {
        JPanel group = new JPanel(new MigLayout("insets 0, gap 2, novisualpadding"));
        group.add(first, constraints);
        Arrays.stream(rest).forEach(group::add);
        group.add(new JSeparator(SwingConstants.VERTICAL), "h 18!, gapx 3 1");
        return group;
    }

    private static JButton dropDown(String id, String spoken, String help, Consumer<JPopupMenu> fill) {
        JButton button = Ui.named(Ui.quiet(new JButton(Icons.MORE)), id, spoken);
        button.setToolTipText(help);
        button.setHorizontalTextPosition(SwingConstants.LEFT);
        button.setIconTextGap(1);
        button.addActionListener(event -> {
            JPopupMenu menu = new JPopupMenu();
            fill.accept(menu);
            menu.show(button, 0, button.getHeight());
        });
        return button;
    }
}
