package timebox.ui.side;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import timebox.session.Panel;
import timebox.session.Panels;
import timebox.session.Playhead;
import timebox.ui.inspector.InspectorPanel;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.EdgeLine;
import timebox.ui.kit.Split;
import timebox.ui.kit.Ui;

/** The inspector, and beneath it a row of tabs with the one that is open. {@link Panels} says which that is. */
@SuppressWarnings("serial")
public final class SidePanel extends JPanel {
    private final Commands commands;
    private final Panels panels;
    private final InspectorPanel inspector;
    private final InspectorFitter fitter;
    private final JPanel tabs = new JPanel(new MigLayout("insets 0 4 0 4, gap 0, novisualpadding"));
    private final CardLayout cards = new CardLayout();
    private final JPanel body = new JPanel(cards);
    private final JPanel lower = new JPanel(new BorderLayout());
    private final List<Command> tabCommands = new ArrayList<>();
    private boolean alone;

    public SidePanel(Commands commands, Playhead playhead, Panels panels, InspectorPanel inspector) {
        super(new BorderLayout());
        this.commands = commands;
        this.panels = panels;
        this.inspector = inspector;
        setName("side");
        tabs.setBorder(new EdgeLine(0, 0, 1, 0));
        lower.add(tabs, BorderLayout.NORTH);
        lower.add(body);
        Split split = new Split(JSplitPane.VERTICAL_SPLIT, inspector, lower, 0.1);
        split.setBorder(new EdgeLine(0, 1, 0, 0));
        add(split);
        fitter = new InspectorFitter(split, inspector, playhead, () -> alone, panels::tab);
        playhead.onChange(fitter::refresh);
        panels.onChange(this::refresh);
    }

    /** Adds a tab, and returns the command that opens it. */
    public Command addTab(Panel panel, String title, String shortcut, JComponent content) {
        Command command = commands.add(
                        "tab-" + title.toLowerCase(Locale.ROOT), "The " + title + " tab", () -> panels.show(panel))
                .text(title)
                .key(shortcut)
                .checkedWhen(() -> panels.tab() == panel);
        JToggleButton tab = Ui.noFocusOnClick(new JToggleButton(command));
        tab.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TAB);
        tab.setName(command.id());
        tab.setMargin(new Insets(3, 10, 4, 10));
        tab.addActionListener(event -> tab.setSelected(true)); // A click on the open tab leaves it open.
        tabs.add(tab);
        body.add(content, panel.name());
        tabCommands.add(command);
        return command;
    }

    /** Adds a panel that has no tab, and so shows only while it is alone. */
    public void addAlone(Panel panel, JComponent content) {
        body.add(content, panel.name());
    }

    public List<Command> commands() {
        return tabCommands;
    }

    /**
     * Chooses whether it shows only {@link Panels#chosen}, with no tabs, as presentation mode does. With none, it
     * hides.
     */
    public void setAlone(boolean on) {
        alone = on;
        refresh();
    }

    private void refresh() {
        cards.show(body, (alone ? panels.chosen() : panels.tab()).name());
        tabs.setVisible(!alone);
        lower.setVisible(!alone || panels.chosen() != Panel.INSPECTOR);
        inspector.setVisible(!alone || panels.chosen() == Panel.INSPECTOR);
        setVisible(!alone || panels.chosen() != Panel.NONE);
        tabCommands.forEach(Command::refresh);
        fitter.refresh();
        revalidate();
    }
}
