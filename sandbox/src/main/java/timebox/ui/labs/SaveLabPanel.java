package timebox.ui.labs;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.swing.ButtonGroup;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import timebox.lab.SaveLab;
import timebox.lab.Series;
import timebox.session.Playhead;
import timebox.session.SaveLabs;
import timebox.session.SaveLabs.Experiment;
import timebox.session.SaveLabs.Outcome;
import timebox.timeline.history.TakeId;
import timebox.ui.drawer.Tab;
import timebox.ui.kit.Column;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.Flow;
import timebox.ui.kit.Ui;

/** "How much must a save hold?": resumes one frame from three saves, and plots how far each run strays. */
@SuppressWarnings("serial")
public final class SaveLabPanel extends Tab {
    private static final String QUESTION = "How much must a save hold?";

    private final Playhead playhead;
    private final SaveLabs labs;
    private final JComponent placeholder;
    private final JComponent results;
    private final Plot plot;
    private final ButtonGroup group = new ButtonGroup();
    private final List<JRadioButton> choices = new ArrayList<>();
    private final List<JTextArea> figures = new ArrayList<>();
    private final JTextArea caption = Ui.named(Ui.paragraph(""), "lab-caption", "What the plot shows");
    private final JCheckBox average =
            Ui.named(Ui.noFocusOnClick(new JCheckBox("Average")), "lab-average", "Average of the bodies");
    private @Nullable TakeId drawn; // the original run of the experiment that is plotted

    public SaveLabPanel(Commands commands, Playhead playhead, SaveLabs labs) {
        super(playhead);
        this.playhead = playhead;
        this.labs = labs;
        Command run = commands.add("lab-run", "Try it from this frame", labs::run)
                .help("Save at the frame under the cursor, and resume from there in three ways")
                .when(() -> playhead.snapshot().canSave());
        placeholder = placeholder(
                "lab-help",
                QUESTION,
                "Pick a frame in which things are moving. Timebox resumes it three times: from a save of the poses only,"
                        + " of the velocities too, and of everything. Predict first: which runs will stay with the"
                        + " original?",
                button("lab-run", run));
        plot = new Plot("lab-plot", "Distance from the original against time", 0, labs::seek);
        average.setToolTipText("Plot the average distance of the bodies, and not that of the furthest");
        average.addActionListener(event -> labs.experiment().ifPresent(this::draw));

        Column legend = new Column("4 8 4 4", 0);
        for (SaveLab.Holding holding : SaveLab.Holding.values()) {
            int index = choices.size();
            String name = "lab-" + holding.name().toLowerCase(Locale.ROOT);
            JRadioButton choice = Ui.named(Ui.noFocusOnClick(new JRadioButton(holding.title())), name, holding.title());
            choice.addActionListener(event -> choose(index));
            group.add(choice);
            choices.add(Ui.styled(choice, "font: bold"));
            figures.add(Ui.named(Ui.paragraph(""), name + "-figures", holding.title() + ": distance and size"));
            legend.put(choice);
            legend.put(new JLabel(new Pen(index)), "split 2, growx 0, shrink 0");
            legend.put(figures.get(index), "gapbottom 3");
        }
        Flow buttons = legend.put(new Flow(4), "gaptop 2");
        buttons.add(button("lab-again", run));
        buttons.add(average);
        JPanel right =
                new JPanel(new MigLayout("insets 6 0 0 0, gap 0, wrap 1", "[0:0,grow,fill]", "[][0:0,grow,fill]"));
        right.add(caption, "wmin 0, gap 8 6");
        right.add(plot, "wmin 0, hmin 0");
        results = Legends.beside(legend, right, 260);
    }

    @Override
    protected void refresh() {
        Experiment experiment = labs.experiment().orElse(null);
        if (experiment == null) {
            display(placeholder);
            return;
        }
        display(results);
        if (!experiment.original().equals(drawn)) {
            drawn = experiment.original();
            draw(experiment);
        }
        labs.shownOutcome()
                .map(experiment.outcomes()::indexOf)
                .ifPresentOrElse(index -> choices.get(index).setSelected(true), group::clearSelection);
        plot.mark(labs.isOnTheTimeline() ? playhead.tick() : -1);
    }

    private void choose(int index) {
        refresh(); // This undoes the click until the run is on the timeline, because the user may still cancel.
        labs.experiment().ifPresent(made -> labs.play(made.outcomes().get(index)));
    }

    private void draw(Experiment made) {
        List<Plot.Line> lines = new ArrayList<>();
        for (Outcome outcome : made.outcomes()) {
            Series series = average.isSelected() ? outcome.mean() : outcome.worst();
            figures.get(lines.size())
                    .setText((series.max() > 0 ? "strays " + Plot.number(series.max()) + " m" : "never strays")
                            + " · " + Ui.bytes(outcome.saveBytes()) + " save"
                            + (outcome.notice().isEmpty() ? "" : "\n" + outcome.notice()));
            lines.add(new Plot.Line(series, new Pen(lines.size())));
        }
        caption.setText(
                made.outcomes().stream().anyMatch(outcome -> outcome.worst().max() > 0)
                        ? (average.isSelected() ? "Average distance of the bodies" : "Distance of the furthest body")
                                + " from the original (the outline), after a save at frame " + made.tick()
                        : "No run strayed after frame " + made.tick() + ". Try a frame in which bodies fly or tumble.");
        plot.show(
                lines,
                made.tick(),
                made.outcomes().stream().mapToLong(Outcome::lastTick).max().orElseThrow(),
                " m");
    }
}
