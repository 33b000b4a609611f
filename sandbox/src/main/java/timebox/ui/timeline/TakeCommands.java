package timebox.ui.timeline;

import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import timebox.session.Playhead;
import timebox.session.TakeLabel;
import timebox.session.Takes;
import timebox.timeline.history.TakeId;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.Dialogs;
import timebox.ui.kit.Icons;
import timebox.ui.kit.Ui;

/** What the user can do with takes, and with the view of the timeline. */
public final class TakeCommands {
    private static final double ZOOM = 2;
    private static final int MOST_IN_A_MENU = 20; // An older take has the same in its row's menu.

    public final Command sideBySide;
    public final Command swapGhost;
    public final Command dropGhost;

    /** The commands for the current take. */
    public final List<Command> ofTheCurrent;

    public final List<Command> zooms;

    final TimeAxis axis = new TimeAxis();

    private final Playhead playhead;
    private final Takes takes;
    private final Dialogs dialogs;

    public TakeCommands(Commands commands, Playhead playhead, Takes takes, Dialogs dialogs) {
        this.playhead = playhead;
        this.takes = takes;
        this.dialogs = dialogs;
        BooleanSupplier hasGhost = () -> playhead.snapshot().ghost().isPresent();
        BooleanSupplier hasCurrent = () -> tree().current().isPresent();
        BooleanSupplier hasSeveral = () -> tree().shown().size() > 1;
        sideBySide = commands.add(
                        "side-by-side",
                        "Side by side",
                        () -> takes.setSideBySide(!tree().roles().sideBySide()))
                .key("ctrl shift G")
                .icon(Icons.SIDE_BY_SIDE)
                .help("Show the second take beside this one, or over it as a ghost")
                .checkedWhen(() -> tree().roles().sideBySide())
                .when(hasGhost);
        swapGhost = commands.add("swap-ghost", "Swap the two takes", takes::swapWithGhost)
                .key("ctrl G")
                .icon(Icons.SWAP)
                .when(hasGhost);
        dropGhost = commands.add("drop-ghost", "Show this take alone", takes::removeGhost)
                .icon(Icons.CLOSE)
                .help("Show this take alone. The other stays on the timeline")
                .when(hasGhost);
        ofTheCurrent = List.of(
                commands.add("previous-take", "Previous take", () -> takes.showNext(-1))
                        .key("ctrl UP")
                        .when(hasSeveral),
                commands.add("next-take", "Next take", () -> takes.showNext(1))
                        .key("ctrl DOWN")
                        .when(hasSeveral),
                commands.add(
                                "name-take",
                                "Name this take…",
                                () -> tree().current().ifPresent(this::askForName))
                        .key("F2")
                        .when(hasCurrent),
                commands.add(
                                "delete-take",
                                "Delete this take",
                                () -> tree().current().ifPresent(take -> takes.delete(take.id())))
                        .when(hasCurrent));
        zooms = List.of(
                commands.add("timeline-in", "Zoom the timeline in", () -> axis.zoom(ZOOM, playhead.tick()))
                        .key("ctrl CLOSE_BRACKET"),
                commands.add("timeline-out", "Zoom the timeline out", () -> axis.zoom(1 / ZOOM, playhead.tick()))
                        .key("ctrl OPEN_BRACKET"),
                commands.add("timeline-all", "Show the whole timeline", axis::showAll));
    }

    /** Lists the other takes, newest first. Choosing one makes it the second take. */
    public void fillTakesToCompare(JPopupMenu menu) {
        List<TakeNode> shown = tree().shown();
        for (int i = shown.size() - 1; i >= 0 && menu.getComponentCount() < MOST_IN_A_MENU; i--) {
            TakeId id = shown.get(i).id();
            add(
                            menu,
                            "compare-" + shown.get(i).name(),
                            TakeLabel.of(shown.get(i), playhead.snapshot().scene())
                                    .text(),
                            () -> takes.compareWith(id, tree().roles().sideBySide()))
                    .setEnabled(!id.equals(tree().roles().current()));
        }
    }

    /** Returns the menu of a take's row. */
    JPopupMenu menuOf(TakeNode take) {
        TakeId id = take.id();
        boolean another = !id.equals(tree().roles().current());
        JPopupMenu menu = new JPopupMenu();
        add(menu, "take-show", "Go to this take", () -> takes.show(id));
        add(menu, "take-resume", "Resume from its end", () -> takes.resume(id));
        menu.addSeparator();
        add(menu, "take-ghost", "Show as the ghost", () -> takes.compareWith(id, false))
                .setEnabled(another);
        add(menu, "take-beside", "Show side by side", () -> takes.compareWith(id, true))
                .setEnabled(another);
        menu.addSeparator();
        add(menu, "take-name", "Name…", () -> askForName(take));
        add(menu, "take-delete", "Delete", () -> takes.delete(id));
        return menu;
    }

    void askForName(TakeNode take) {
        dialogs.askText("Name the take", "A name for this take:", take.name())
                .ifPresent(name -> takes.rename(take.id(), name));
    }

    private TakeTree tree() {
        return playhead.snapshot().takes();
    }

    private static JMenuItem add(JPopupMenu menu, String name, String text, Runnable action) {
        JMenuItem item = Ui.withoutHtml(new JMenuItem());
        item.setName(name);
        item.setText(text);
        item.addActionListener(event -> action.run());
        return menu.add(item);
    }
}
