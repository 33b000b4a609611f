package timebox.ui;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JSeparator;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import timebox.api.LoadOrder;
import timebox.session.Playhead;
import timebox.session.Saves;
import timebox.session.Transport;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.EdgeLine;
import timebox.ui.kit.Flow;
import timebox.ui.kit.Menus;
import timebox.ui.kit.Ui;
import timebox.ui.lesson.LessonCommands;
import timebox.ui.timeline.TimeCommands;

/** The row above the canvas. In a narrow window the simplest buttons lose their labels, or else it wraps. */
@SuppressWarnings("serial")
final class Toolbar extends JPanel {
    private static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0);
    private static final int PICKER_LEAST = 18; // in font sizes, enough for any bundled title
    private static final int PICKER_MOST = 21;

    final Command pickScene;
    final Command faster;
    final Command slower;

    private final Playhead playhead;
    private final Transport transport;
    private final Flow row = new Flow(2);
    private final JButton picker;
    private final JButton playPause;
    private final List<JButton> shrinkable;
    private List<Object> fittedFor = List.of();

    Toolbar(
            Commands commands,
            Playhead playhead,
            Transport transport,
            Saves saves,
            MenuLists menus,
            SceneCommands scenes,
            TimeCommands time,
            SaveCommands saveCommands,
            LessonCommands lessons,
            Command audit) {
        super(new BorderLayout());
        this.playhead = playhead;
        this.transport = transport;
        setBorder(new EdgeLine(0, 0, 1, 0));
        picker = Menus.dropDown("scene", "Scene", "Choose a scene (Ctrl+T)", menus::fillScenes);
        Ui.styled(picker, "font: bold");
        picker.setHorizontalAlignment(SwingConstants.LEFT);
        picker.setMargin(new Insets(3, 8, 3, 4));
        pickScene = commands.add("pick-scene", "Choose a scene…", () -> pickScene(menus))
                .key("ctrl T");
        faster = commands.add("faster", "Faster", () -> changeSpeed(1)).key("CLOSE_BRACKET");
        slower = commands.add("slower", "Slower", () -> changeSpeed(-1)).key("OPEN_BRACKET");
        JButton speed = Ui.flat(Menus.dropDown(
                "speed",
                "Speed",
                "How fast time passes. A tick stays 1/60 s of the scene's time",
                menu -> SPEEDS.forEach(value -> menu.add(Menus.choice(
                        "speed-" + value,
                        describe(value),
                        value == playhead.speed(),
                        () -> transport.setSpeed(value))))));
        JButton slots = Ui.flat(Menus.dropDown(
                "slots",
                "More saves",
                "Slots, files, and the order of a load",
                menu -> menus.fillSavesAndLoads(menu, saveCommands.saveToSlot, saveCommands.saveAs, scenes.open)));
        JButton order = Ui.flat(Menus.dropDown(
                "order", "Load order", "Loads are not in the usual order. Choose another", menus::fillOrders));
        JButton course = Ui.flat(
                Menus.dropDown("lessons", "Lessons", "A course on saving, loading and rewinding", lessons::fillCourse));
        course.setText("Lessons");

        row.setBorder(BorderFactory.createEmptyBorder(4, 8, 4, 8));
        JButton reset = Ui.tool(scenes.reset);
        JButton step = Ui.tool(time.step);
        playPause = Ui.tool(time.playPause);
        shrinkable = List.of(reset, playPause, step);
        shrinkable.forEach(button -> button.getAccessibleContext().setAccessibleName(button.getText()));
        row.add(group(picker, course));
        row.add(group(reset, playPause, step, speed));
        row.add(group(Ui.tool(saveCommands.quickSave), Ui.tool(saveCommands.quickLoad), slots));
        row.add(group(Ui.tool(saveCommands.walk), order));
        row.add(Ui.tool(audit));
        add(row);

        playhead.watch(
                now -> now.snapshot().scene().title(),
                title -> picker.setText(title.isEmpty() ? "Choose a scene" : title));
        playhead.watch(Playhead::speed, value -> speed.setText(describe(value)));
        Runnable showOrder = () -> {
            order.setText(SaveCommands.describe(saves.order()));
            order.setVisible(saves.order() != LoadOrder.HOLDERS_FIRST);
        };
        saves.onOrderChange(showOrder);
        showOrder.run();
    }

    @Override
    public void doLayout() {
        // Fitting causes another layout, so it would loop if it were repeated for the same width and labels.
        List<Object> now = List.of(getWidth(), getFont(), picker.getText(), row.oneLineWidth());
        if (!now.equals(fittedFor)) {
            fit();
            SwingUtilities.invokeLater(row::revalidate); // It may now need another number of lines.
            fittedFor = List.of(getWidth(), getFont(), picker.getText(), row.oneLineWidth());
        }
        super.doLayout();
    }

    /**
     * Gives the picker all the room that is left, whatever its title, so that the other buttons do not move between
     * scenes.
     */
    private void fit() {
        int em = getFont().getSize();
        int title = Math.min(picker.getUI().getPreferredSize(picker).width, PICKER_MOST * em);
        int room = roomForPicker(true);
        if (room < Math.max(title, PICKER_LEAST * em)) {
            room = roomForPicker(false);
        }
        if (room < title) {
            roomForPicker(true);
            room = title;
        }
        setWidth(picker, Math.min(room, PICKER_MOST * em));
    }

    /** Shows or hides the labels of the simplest buttons, and returns what is then left of one line. */
    private int roomForPicker(boolean withWords) {
        shrinkable.forEach(button -> button.setHideActionText(!withWords));
        FontMetrics metrics = playPause.getFontMetrics(playPause.getFont());
        int forPause = withWords ? metrics.stringWidth("Pause") - metrics.stringWidth(playPause.getText()) : 0;
        setWidth(playPause, playPause.getUI().getPreferredSize(playPause).width + forPause);
        setWidth(picker, 0);
        return getWidth() - row.oneLineWidth();
    }

    private static void setWidth(JButton button, int width) {
        Dimension size = new Dimension(width, button.getUI().getPreferredSize(button).height);
        button.setPreferredSize(size);
        button.setMinimumSize(size);
        button.getParent().invalidate(); // Its layout manager remembers sizes.
    }

    private void pickScene(MenuLists menus) {
        if (picker.isShowing()) {
            picker.doClick();
        } else { // In presentation mode.
            JPopupMenu menu = new JPopupMenu();
            menus.fillScenes(menu);
            Optional.ofNullable(KeyboardFocusManager.getCurrentKeyboardFocusManager()
                            .getActiveWindow())
                    .ifPresent(window -> menu.show(window, 0, 0));
        }
    }

    private void changeSpeed(int by) {
        transport.setSpeed(SPEEDS.get(Math.max(0, Math.min(SPEEDS.size() - 1, SPEEDS.indexOf(playhead.speed()) + by))));
    }

    private static String describe(double speed) {
        return BigDecimal.valueOf(speed).stripTrailingZeros().toPlainString() + "×";
    }

    private static JPanel group(JComponent... parts) {
        JPanel group = new JPanel(new MigLayout("insets 0, gap 2, hidemode 3, novisualpadding"));
        Arrays.stream(parts).forEach(group::add);
        group.add(new JSeparator(SwingConstants.VERTICAL), "h 18!, gapx 3 1");
        return group;
    }
}
