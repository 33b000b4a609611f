package timebox.ui;

import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import timebox.session.Caption;
import timebox.session.LessonView;
import timebox.session.Lessons;
import timebox.session.Playhead;
import timebox.session.Snapshot;
import timebox.session.Transport;
import timebox.ui.kit.Command;
import timebox.ui.kit.Commands;
import timebox.ui.kit.Flow;
import timebox.ui.kit.Icons;
import timebox.ui.kit.Ui;

/** One large, plain sentence under the canvas: a step of a load, a demo's caption, or the event under the playhead. */
@SuppressWarnings("serial")
final class CaptionBar extends JPanel {
    private final Playhead playhead;
    private final Lessons lessons;
    private final JPanel buttons = new JPanel(new MigLayout("insets 0, gap 4, hidemode 3, novisualpadding"));
    private final JLabel heading = Ui.label("", Ui.HEADING);
    private final JTextArea caption = Ui.named(Ui.styled(Ui.paragraph(""), "font: bold +4"), "caption", "Caption");
    private final List<JButton> walkButtons;
    private final JButton goOn;

    CaptionBar(Commands commands, Playhead playhead, Transport transport, Lessons lessons) {
        super(new MigLayout("insets 4 12 6 6, gap 2 0, hidemode 3, novisualpadding", "[0:0,grow,fill]"));
        this.playhead = playhead;
        this.lessons = lessons;
        Ui.styled(this, Ui.TINTED);
        heading.setName("caption-heading");
        Command back = commands.add("walk-back", "Back", () -> playhead.walk().move(-1))
                .icon(Icons.STEP_BACK)
                .help("The step before (Page Up)")
                .when(() -> playhead.walk().step() > 0);
        Command slowly = commands.add("walk-play", "Play slowly", playhead.walk()::togglePlaying)
                .onRefresh(command -> command.text(playhead.walk().isPlaying() ? "Pause" : "Play slowly"));
        Command next = commands.add("walk-next", "Next", () -> playhead.walk().move(1))
                .icon(Icons.STEP)
                .help("The next step (Page Down)")
                .when(() -> !playhead.walk().isAtEnd());
        walkButtons = List.of(Ui.tool(slowly), Ui.tool(back), Ui.styled(Ui.button(next), Ui.PRIMARY));
        goOn = Ui.named(Ui.styled(Ui.button("Play on", transport::playOrPause), Ui.PRIMARY), "go-on", "Play on");
        JButton close = Ui.iconTool(commands.add("close-caption", "Close the caption", transport::closeCaption)
                .icon(Icons.CLOSE));

        buttons.setOpaque(false);
        walkButtons.forEach(buttons::add);
        buttons.add(goOn);
        buttons.add(close);
        Flow row = new Flow(4);
        row.add(heading);
        row.add(buttons);
        row.keepLastAtTheRight();
        add(row, "wmin 0, wrap");
        caption.setRows(2); // Most captions fit, so the canvas keeps its size from step to step.
        add(caption, "wmin 0");
        playhead.onChange(this::refresh);
        lessons.onChange(this::refresh);
        setVisible(false);
    }

    private void refresh() {
        Snapshot now = playhead.snapshot();
        Optional<Caption> shown = Caption.of(playhead);
        Optional<LessonView> lesson = lessons.followed();
        String text = lesson.map(LessonView::caption)
                .or(() -> shown.map(Caption::text))
                .orElse("");
        setVisible(!text.isEmpty());
        buttons.setVisible(lesson.isEmpty()); // A lesson has its own.
        Ui.setText(caption, text);
        heading.setText(shown.map(Caption::heading).orElse(""));
        boolean finished = playhead.walk().isAtEnd();
        walkButtons.forEach(button -> button.setVisible(now.walk().isPresent()));
        walkButtons.get(2).setVisible(!finished);
        goOn.setVisible(now.isLive() && !now.isRunning() && finished);
    }
}
