package timebox.ui.lesson;

import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import timebox.session.Lessons;
import timebox.ui.kit.Command;
import timebox.ui.kit.EdgeLine;
import timebox.ui.kit.Menus;
import timebox.ui.kit.Ui;

/** The open lesson beside the ordinary panels, for self-study. It hides while there is none. */
@SuppressWarnings("serial")
public final class LessonColumn extends JPanel {
    private final Lessons lessons;
    private final JLabel title = Ui.named(Ui.label("", Ui.HEADING), "lesson-title", "The lesson");
    private final JButton place;
    private final JButton next;
    private final StudyPage page;

    public LessonColumn(Lessons lessons, LessonCommands commands, Command present) {
        super(new MigLayout("wrap 1, insets 0, gap 0, hidemode 3, novisualpadding", "[0:0,grow,fill]"));
        this.lessons = lessons;
        Ui.named(this, "lesson", "The lesson");
        page = new StudyPage("slide", lessons::answer);
        place = Ui.flat(Menus.dropDown("slides", "Slides", "Go to any slide", commands::fillSlides));
        next = Ui.styled(Ui.button(commands.next), Ui.PRIMARY);

        JPanel head = row();
        head.add(title, "wmin 0, growx, pushx");
        head.add(Ui.named(Ui.iconTool(present), "lesson-present", present.text()));
        head.add(Ui.iconTool(commands.close));
        head.setBorder(new EdgeLine(0, 0, 1, 0));
        JPanel play = row();
        play.add(Ui.tool(commands.breakOff), "pushx");
        play.add(Ui.iconTool(commands.playAgain));
        JPanel moves = row();
        moves.add(Ui.iconTool(commands.back));
        moves.add(place, "pushx");
        moves.add(next);
        play.setBorder(new EdgeLine(1, 0, 0, 0));
        add(head, "wmin 0");
        add(page, "wmin 0, h 0:0, growy, pushy");
        add(play, "wmin 0");
        add(moves, "wmin 0, gapbottom 3");
        lessons.onChange(this::refresh);
        refresh();
    }

    private void refresh() {
        setVisible(lessons.view().isPresent());
        lessons.view().ifPresent(view -> {
            title.setText(view.lesson().title());
            title.setToolTipText(Ui.literal(view.lesson().title()));
            place.setText(SlidePages.place(view));
            next.setVisible(view.hasNext());
            page.show(SlidePages.forStudy(view));
        });
    }

    private static JPanel row() {
        return new JPanel(new MigLayout("insets 2 10 2 6, gap 2, novisualpadding"));
    }
}
