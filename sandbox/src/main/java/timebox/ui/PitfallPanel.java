package timebox.ui;

import java.awt.BorderLayout;
import java.awt.Insets;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import javax.swing.SwingUtilities;
import timebox.api.Pitfall;
import timebox.engine.SceneInfo;
import timebox.session.Playhead;
import timebox.session.Scenes;
import timebox.ui.kit.Column;
import timebox.ui.kit.Icons;
import timebox.ui.kit.Ui;

/**
 * A pitfall's lesson, in the order in which it is given: predict, see the bug, flip the switch, and reveal the code.
 */
@SuppressWarnings("serial")
final class PitfallPanel extends JPanel {
    private final Playhead playhead;
    private final Pitfall pitfall;
    private final List<JToggleButton> guesses = new ArrayList<>();
    private final JToggleButton broken;
    private final JToggleButton fixed;
    private final JTextArea verdict = Ui.named(Ui.styled(Ui.paragraph(""), "font: bold"), "verdict", "The answer");

    PitfallPanel(Playhead playhead, Scenes scenes, SceneInfo scene, Pitfall pitfall, Runnable showSource) {
        super(new BorderLayout());
        this.playhead = playhead;
        this.pitfall = pitfall;
        Column column = new Column("0", 4);
        column.heading("1. Predict");
        column.put(Ui.paragraph(pitfall.question()));
        ButtonGroup group = new ButtonGroup();
        for (String guess : pitfall.guesses()) {
            JToggleButton choice = Ui.named(Ui.noFocusOnClick(new JRadioButton()), "guess-" + guesses.size(), guess);
            column.put(Ui.hanging(choice, guess));
            group.add(choice);
            guesses.add(choice);
        }

        column.heading("2. Watch");
        scene.demos().stream()
                .filter(demo -> demo.name().equals(Pitfall.DEMO))
                .findFirst()
                .ifPresent(demo -> column.put(Ui.named(
                        Ui.styled(Ui.button(demo.title(), () -> scenes.play(demo)), Ui.PRIMARY),
                        "demo-" + demo.name(),
                        demo.title())));
        broken = side("Broken", true, scenes);
        fixed = side("Fixed", false, scenes);
        column.put(broken, "split 2, sgx side, gapright 0");
        column.put(fixed, "sgx side");

        column.heading("3. Explain");
        column.put(Ui.named(
                Ui.button("Reveal", () -> {
                    reveal();
                    showSource.run();
                }),
                "reveal",
                "Reveal the answer and the code"));
        column.put(verdict).setVisible(false);
        add(column);
    }

    void refresh() {
        boolean isBroken = !"false".equals(playhead.snapshot().run().options().get(Pitfall.OPTION));
        Map.of(broken, isBroken, fixed, !isBroken).forEach((button, on) -> {
            button.setSelected(on);
            button.setIcon(on ? Icons.ON : Icons.OFF);
        });
    }

    private JToggleButton side(String text, boolean isBroken, Scenes scenes) {
        JToggleButton button =
                Ui.named(Ui.noFocusOnClick(new JToggleButton(text)), text.toLowerCase(Locale.ROOT), text + " code");
        button.setMargin(new Insets(2, 2, 2, 2));
        button.setToolTipText("Replay the same inputs with the " + text.toLowerCase(Locale.ROOT) + " code");
        button.addActionListener(event -> {
            refresh();
            if (!button.isSelected()) {
                scenes.replayWith(Map.of(Pitfall.OPTION, Boolean.toString(isBroken)));
            }
        });
        return button;
    }

    private void reveal() {
        verdict.setText(
                guesses.get(pitfall.rightGuess()).isSelected()
                        ? "Your prediction was right."
                        : "The answer is \"" + pitfall.guesses().get(pitfall.rightGuess()) + "\".");
        verdict.setVisible(true);
        SwingUtilities.invokeLater(
                () -> { // By then the drawer has opened, and taken room from this column.
                    getRootPane().validate();
                    verdict.scrollRectToVisible(new Rectangle(verdict.getSize()));
                });
    }
}
