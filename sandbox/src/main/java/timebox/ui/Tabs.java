package timebox.ui;

import javax.swing.JComponent;
import timebox.session.Messages;
import timebox.session.Panel;
import timebox.session.Panels;
import timebox.session.Playhead;
import timebox.session.Recordings;
import timebox.session.Session;
import timebox.ui.checks.AuditCommands;
import timebox.ui.checks.AuditPanel;
import timebox.ui.code.CodePanel;
import timebox.ui.code.EditButtons;
import timebox.ui.drawer.Drawer;
import timebox.ui.drawer.FixPanel;
import timebox.ui.drawer.JournalPanel;
import timebox.ui.drawer.SourcePanel;
import timebox.ui.fields.FieldsPanel;
import timebox.ui.inspector.InspectorPanel;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.LazyPanel;
import timebox.ui.labs.CostPanel;
import timebox.ui.labs.PlotsPanel;
import timebox.ui.labs.SaveLabPanel;
import timebox.ui.side.SidePanel;
import timebox.ui.timeline.TimeCommands;

/** Makes the window's tabs, and gives each the parts of the session that it uses. A new panel is added here. */
final class Tabs {
    private final Session session;
    private final Commands commands;
    private final Messages messages;

    Tabs(Session session, Commands commands, Messages messages) {
        this.session = session;
        this.commands = commands;
        this.messages = messages;
    }

    /** Makes the panel beside the canvas: the inspector, and the tabs beneath it. */
    SidePanel sidePanel(CanvasPane canvas, SaveCommands saveCommands, AuditCommands checks) {
        Playhead playhead = session.playhead();
        Panels panels = session.panels();
        SidePanel side = new SidePanel(
                commands,
                playhead,
                panels,
                new InspectorPanel(
                        playhead, session.transitions(), session.transport()::sendNow, saveCommands.walkLastLoad));
        side.addTab(Panel.SAVE, "Save", "ctrl 1", saveView(canvas));
        side.addTab(
                Panel.FIELDS,
                "Fields",
                "ctrl 2",
                new LazyPanel<>(() -> new FieldsPanel(
                        playhead, session.recordings(), session.fields(), session.why(), session.fieldPlots())));
        LazyPanel<CodePanel> code = new LazyPanel<>(() -> new CodePanel(
                playhead,
                session.fields(),
                session.audits(),
                session.sources(),
                new EditButtons(session.sources(), session.tasks(), messages)));
        side.addTab(Panel.CODE, "Code", "ctrl 3", code);
        side.addTab(
                        Panel.AUDIT,
                        "Audit",
                        "ctrl 4",
                        new AuditPanel(
                                playhead,
                                session.audits(),
                                session.marking(),
                                checks,
                                () -> panels.show(Panel.AUDIT),
                                finding -> {
                                    panels.show(Panel.CODE);
                                    code.content().reveal(finding);
                                }))
                .alsoOn("ctrl shift A");
        side.addAlone(Panel.FIX, new LazyPanel<>(() -> new FixPanel(playhead)));
        return side;
    }

    /** Adds the tabs of the drawer under the canvas. */
    void fillDrawer(Drawer drawer, JComponent consoleTab, TimeCommands time, Command pickScene) {
        Playhead playhead = session.playhead();
        Recordings recordings = session.recordings();
        drawer.addTab(
                "journal",
                "Journal",
                "ctrl J",
                new LazyPanel<>(() -> new JournalPanel(playhead, recordings, session.tasks(), session.panels())));
        drawer.addTab("console", "Console", "ctrl K", consoleTab);
        drawer.addTab("source", "Source", "ctrl U", new LazyPanel<>(() -> new SourcePanel(playhead)))
                .when(() -> playhead.snapshot().scene().pitfall().isPresent());
        drawer.addTab(
                "plots",
                "Plots",
                "ctrl shift P",
                new LazyPanel<>(() -> new PlotsPanel(playhead, session.analyses(), recordings, time, pickScene)));
        drawer.addTab("lab", "Save lab", "ctrl shift H", new SaveLabPanel(commands, playhead, session.saveLabs()));
        drawer.addTab(
                "cost",
                "Rewind cost",
                "ctrl shift C",
                new LazyPanel<>(() -> new CostPanel(playhead, session.analyses(), time)));
    }

    private SaveView saveView(CanvasPane canvas) {
        Playhead playhead = session.playhead();
        SaveView view =
                new SaveView(playhead, session.selection(), session.saves(), session.transport(), messages, canvas);
        CompareMenu compare =
                new CompareMenu(playhead, session.recordings(), session.tasks(), session.saves(), view.panel());
        view.panel().setAccessory(compare.button());
        session.feedSavesTo(view);
        return view;
    }
}
