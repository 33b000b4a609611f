package timebox.ui.fields;

import java.awt.Insets;
import java.util.List;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import timebox.inspect.FieldRow;
import timebox.session.FieldPlots;
import timebox.session.Fields;
import timebox.session.FieldsView;
import timebox.session.Playhead;
import timebox.session.Recordings;
import timebox.session.Why;
import timebox.ui.drawer.Tab;
import timebox.ui.kit.Ui;

/** The scene's own objects at the frame under the playhead, or the changes of the field that was clicked. */
@SuppressWarnings("serial")
public final class FieldsPanel extends Tab {
    private final Playhead playhead;
    private final Fields fields;
    private final Why why;
    private final FieldPlots plots;
    private final FieldsTable table;
    private final WhyView changes;
    private final JPanel overview =
            new JPanel(new MigLayout("wrap 1, insets 0, gap 0, hidemode 3, novisualpadding", "[0:0,grow,fill]"));
    private final JLabel status = Ui.named(Ui.label("", Ui.MUTED), "fields-status", "Which fields are shown");
    private final JTextArea note = Ui.named(Ui.paragraph(""), "fields-note", "Note");
    private final JButton toLoad;
    private final JButton retry;
    private final JCheckBox fixed =
            Ui.named(Ui.noFocusOnClick(new JCheckBox("Final")), "fields-fixed", "List the final fields too");

    public FieldsPanel(Playhead playhead, Recordings recordings, Fields fields, Why why, FieldPlots plots) {
        super(playhead);
        this.playhead = playhead;
        this.fields = fields;
        this.why = why;
        this.plots = plots;
        table = new FieldsTable(why::ask, plots::toggle);
        changes = new WhyView(why, playhead);
        toLoad = Ui.named(
                Ui.button("Go to the load", () -> fields.loadTick().ifPresent(recordings::goTo)),
                "fields-to-load",
                "Go to the load");
        toLoad.setToolTipText("Compare each field before the save, in the save and after the load");
        retry = Ui.named(Ui.button("Try again", fields::retry), "fields-retry", "Try again");
        overview.add(status, "split 4, wmin 0, growx, gap 10 4 5 5");
        fixed.setToolTipText("Also list the final fields that cannot change, such as those that hold an entity");
        fixed.addActionListener(event -> table.setWithFixed(fixed.isSelected()));
        overview.add(fixed, "growx 0, gap 0 6");
        for (JButton button : List.of(retry, toLoad)) {
            button.setMargin(new Insets(1, 8, 1, 8));
            overview.add(button, "growx 0, gap 0 6");
        }
        overview.add(note, "newline, wmin 0, gap 10 10 0 4");
        overview.add(Tables.scrolling(table.table()), "newline, wmin 0, h 0:0, growy, pushy");
        why.onChange(this::refreshIfShowing);
        plots.onChange(this::refreshIfShowing);
        playhead.watch(now -> now.snapshot().scene().id(), id -> table.show(null, Set.of()));
    }

    @Override
    protected void refresh() {
        if (why.field().isPresent()) {
            display(changes);
            changes.refresh();
            return;
        }
        display(overview);
        FieldsView view = fields.now().orElse(null);
        String problem = fields.problem();
        if (view != null || !problem.isEmpty()) {
            table.show(problem.isEmpty() ? view : null, plots.paths());
        }
        status.setText(
                view == null
                        ? (problem.isEmpty() && playhead.moment().isPresent()
                                ? "Replaying to frame " + playhead.tick() + "…"
                                : "No fields to show")
                        : (view.load() == null ? "Frame " : "The load at frame ")
                                + view.frame().tick()
                                + (view.load() == null && fields.loadTick().isEmpty()
                                        ? ". Click a field to see why."
                                        : ""));
        fixed.setVisible(view != null && view.table().rows().stream().anyMatch(FieldRow::isFixed));
        retry.setVisible(!problem.isEmpty() && playhead.snapshot().scene().entry() != null);
        toLoad.setVisible(fields.loadTick().stream().anyMatch(tick -> tick != playhead.tick()));
        String text = view == null || !problem.isEmpty() ? problem : noteOn(view);
        Ui.setText(note, text);
        note.setVisible(!text.isEmpty());
    }

    private static String noteOn(FieldsView view) {
        if (!view.frame().warning().isEmpty()) {
            return view.frame().warning();
        } else if (view.table().rows().isEmpty()) {
            return "This scene has no fields of its own. All that it has is in its bodies, which Timebox saves.";
        }
        return view.table().isComplete()
                ? ""
                : "The scene holds more than can be listed. The nearest fields are shown.";
    }
}
