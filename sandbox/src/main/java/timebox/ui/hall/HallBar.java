package timebox.ui.hall;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Insets;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import net.miginfocom.swing.MigLayout;
import timebox.session.LessonView;
import timebox.session.Lessons;
import timebox.ui.kit.Command;
import timebox.ui.kit.Menus;
import timebox.ui.kit.Ui;
import timebox.ui.lesson.LessonCommands;
import timebox.ui.lesson.SlidePages;

/** The row above the large text: a title, and the few buttons that a lecturer without a clicker needs. */
@SuppressWarnings("serial")
public final class HallBar extends JPanel {
    private final JLabel title = Ui.named(
            Ui.label("", "font: bold +4; [light]foreground: #005a92; [dark]foreground: #8fd0f5"),
            "hall-title",
            "Title");

    /**
     * @param more fills the menu that has everything else
     * @param leave leaves presentation mode
     */
    public HallBar(
            Lessons lessons, LessonCommands lesson, Command playPause, Consumer<JPopupMenu> more, Command leave) {
        super(new MigLayout("insets 0 10 0 4, gap 0, hidemode 3, novisualpadding"));
        JButton comeBack = Ui.styled(Ui.button(lesson.breakOff), Ui.PRIMARY);
        JButton play = Ui.iconTool(playPause);
        JButton back = Ui.iconTool(lesson.back);
        JButton place = Ui.flat(Menus.dropDown("slides", "Slides", "Go to any slide", lesson::fillSlides));
        JButton next = Ui.iconTool(lesson.next);
        JButton menu = Ui.flat(Menus.dropDown("hall-menu", "Menu", "Scenes, panels, saving and loading", more));
        menu.setText("Menu");
        add(title, "wmin 0, growx, pushx");
        Stream.of(comeBack, play, back, place, next, menu, Ui.iconTool(leave)).forEach(button -> {
            button.setMargin(new Insets(2, 4, 2, 4));
            add(button);
        });
        Stream.of(place, menu).forEach(button -> button.putClientProperty(FlatClientProperties.STYLE, "font: -3"));
        Runnable refresh = () -> {
            LessonView view = lessons.view().orElse(null);
            boolean following = lessons.followed().isPresent();
            Stream.of(back, place, next).forEach(button -> button.setVisible(following));
            comeBack.setVisible(view != null && !following);
            play.setVisible(!following || (view != null && view.hasScene()));
            place.setText(view == null ? "" : SlidePages.place(view));
        };
        lessons.onChange(refresh);
        refresh.run();
    }

    void show(String text) {
        title.setText(text);
    }
}
